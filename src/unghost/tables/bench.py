"""Train and score the rows of tables. A run is kept under a name for all that decides it, so tables share runs."""

import hashlib
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from unghost.cleaner import Cleaner
from unghost.formats.atomic import whole_files
from unghost.models import RULES, WEIGHTS_FILE
from unghost.tables.catalogue import Row
from unghost.tables.scales import Scale, scaled
from unghost.tables.speed import frames_per_second, scans_per_second
from unghost.training.evaluation import evaluate
from unghost.training.faults import Faults
from unghost.training.recipes import FINE_TUNING, Recipe, load_recipe
from unghost.training.run import train
from unghost.training.scan_evaluation import evaluate_scans
from unghost.training.sets import Material, Report, material_of, name_of
from unghost.training.splits import Dataset
from unghost.waveform.sensor import GHOST_FWL

Scores = dict[str, Any]  # what `evaluate` gives


@dataclass(frozen=True)
class Result:
    row: Row
    test: list[Scores]  # one for each seed
    other: list[Scores]  # out of distribution, if there is such a set
    per_second: float


@dataclass(frozen=True)
class Bench:
    """Waveform networks train on the dataset's own split. Scan networks train on simulation, and all its scans test."""

    dataset: Dataset
    other: Dataset | None  # frames out of distribution; or scans to fine-tune on
    folder: Path
    scale: Scale | None
    seeds: int
    device: str
    threads: int | None
    report: Callable[[str], Report]
    faults: Faults

    @cached_property
    def tested(self) -> Sequence[Any]:
        return self.dataset.part("all" if self.dataset.holds_scans else "test")

    def result(self, row: Row) -> Result:
        models = [row.recipe] if row.recipe in RULES else [self._model(row, seed) for seed in range(self.seeds)]
        outside = self.other.items if self.other and not self.dataset.holds_scans else None
        test = [self._scores(model, row, self.tested) for model in models]
        other = [self._scores(model, row, outside) for model in models] if outside else []
        return Result(row, test, other, self._speed(models[0], row))

    def recipe(self, row: Row, seed: int = 0) -> Recipe:
        base = load_recipe(row.recipe).model_dump()
        recipe = Recipe.model_validate(base | {"seed": seed, "model": base["model"] | dict(row.trained)})
        return scaled(recipe, self.scale, GHOST_FWL if self.dataset.holds_scans else self.tested[0].sensor)

    def _model(self, row: Row, seed: int) -> Path:
        recipe = self.recipe(row, seed)
        if not self.dataset.holds_scans:
            return self._trained(row, recipe, material_of(self.dataset, "train"))
        simulated = self._trained(row, recipe, Material())
        if not row.tuned or not self.other:
            return simulated
        gentle = FINE_TUNING | ({"epochs": self.scale.epochs} if self.scale else {})
        return self._trained(row, recipe.model_copy(update=gentle), Material(self.other.items), simulated)

    def _trained(self, row: Row, recipe: Recipe, material: Material, start: Path | None = None) -> Path:
        data = [name_of(part) for part in (material.frames, material.validation, material.unlabelled)]
        run = self.folder / f"{recipe.model.network}-{_digest(recipe.model_dump_json(), data, start and start.name)}"
        if not (run / WEIGHTS_FILE).exists():
            report, tell = self.report(f"{row.label}, seed {recipe.seed}"), self.faults.add
            options: dict[str, Any] = {"device": self.device, "threads": self.threads, "report": report, "tell": tell}
            train(recipe, run, material, start=start, cache=self.folder / "cache", export=False, **options)
        return run

    def _cleaner(self, model: Path | str, row: Row) -> Cleaner:
        options: dict[str, Any] = {"scan_model" if self.dataset.holds_scans else "waveform_model": model, **row.tested}
        return Cleaner(device="torch" if self.device == "cpu" else self.device, threads=self.threads, **options)

    def _scores(self, model: Path | str, row: Row, items: Sequence[Any]) -> Scores:
        path = self.folder / model / f"scores-{_digest(row.tested, name_of(items))}.json"
        if not path.exists():
            score = evaluate_scans if self.dataset.holds_scans else evaluate
            scores = score(items, self._cleaner(model, row), threads=self.threads)
            with whole_files(path) as (draft,):
                draft.write_text(json.dumps(scores))
        stored: Scores = json.loads(path.read_text())
        for message in stored["failed"]:
            self.faults.add(message)
        return stored

    def _speed(self, model: Path | str, row: Row) -> float:
        """On the first test item that can be read, and never from a store: another machine may have made that."""

        def time(item: Any) -> float:
            if self.dataset.holds_scans:
                return scans_per_second(self._cleaner(model, row), item)
            return frames_per_second(Path(model), row.tested, item, self.device)

        return next(rate for item in self.tested for rate in self.faults.readable(time, [item]))


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]
