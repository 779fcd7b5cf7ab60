"""Fine-tune the model for scans, and see whether that helped: python examples/fine_tune.py labelled runs/mine

The folder needs at least three labelled scans: some are held out. Needs the `train` extra.
Unlike `unghost train` and `unghost evaluate`, the modules used here may change between releases.
"""

import sys
from pathlib import Path

import unghost
from unghost.runtime.loading import find_model
from unghost.training.recipes import load_recipe
from unghost.training.run import train
from unghost.training.scan_evaluation import evaluate_scans
from unghost.training.sets import material_of
from unghost.training.splits import open_dataset

SHIPPED = "panecheck"

dataset, tuned = open_dataset(Path(sys.argv[1])), Path(sys.argv[2])
recipe = load_recipe(SHIPPED, start=find_model(SHIPPED)[1])
train(recipe, tuned, material_of(dataset, "train"), start=SHIPPED)

print(dataset.sizes())
for model in SHIPPED, tuned:
    scores = evaluate_scans(dataset.part("test"), unghost.Cleaner(scan_model=model))
    print(f"{model}: ghost F1 {scores['f1_ghost'] or 0:.3f}, real points kept {scores['objects_kept']:.2%}")
