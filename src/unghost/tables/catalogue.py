"""What each table compares."""

from collections.abc import Mapping
from typing import NamedTuple


class Row(NamedTuple):
    label: str
    recipe: str  # built in, or a rule's name
    trained: Mapping[str, float] = {}  # changes to the model before training
    tested: Mapping[str, float] = {}  # and after it
    series: str = ""  # Rows of one series are joined in the plot.
    tuned: bool = False


class Table(NamedTuple):
    title: str
    rows: tuple[Row, ...]
    scans: bool = False
    against_speed: bool = False


def _sweep(retrained: bool) -> tuple[Row, ...]:
    """The backbone alone, then more and more pruning, merging, and merging after pruning."""
    settings = [("pruning", prune, 0.0) for prune in (0.0, 0.5, 0.7, 0.9)]
    settings += [(series, prune, merge) for series, prune in (("merging", 0.0), ("both", 0.7)) for merge in (0.5, 0.9)]
    return tuple(
        Row(
            f"Pruning {prune}, merging {merge}",
            "topm-plain",
            ratios if retrained else {},
            {} if retrained else ratios,
            series,
        )
        for series, prune, merge in settings
        for ratios in [{"prune_ratio": prune, "merge_ratio": merge}]
    )


TOPM, RAYPATH = Row("FWL-ToPM", "topm"), Row("Nearest point map, ray-path attention", "raypath-paper")
TABLES = {
    "methods": Table(
        "Networks for waveforms, and ways of reducing tokens",
        (
            Row("Neural DSP", "neural-dsp"),
            Row("FWL-MAE", "fwl-mae"),
            Row("Backbone alone", "topm-plain"),
            Row("DynamicViT", "dynamic-vit"),
            Row("Pruning", "topm-pruning"),
            Row("ToMe", "tome"),
            Row("Merging", "topm-merging"),
            TOPM,
        ),
        against_speed=True,
    ),
    "fwlaug": Table(
        "FWLAug, in and out of distribution",
        (
            TOPM,
            Row("+ FWLCutMix", "topm-cutmix"),
            Row("+ FWLShiftMix", "topm-shiftmix"),
            Row("+ FWLAug", "topm-fwlaug"),
        ),
    ),
    "curves": Table("Space-filling curves", (Row("Morton", "topm"), Row("Hilbert", "topm-hilbert"))),
    "peaks": Table(
        "Whole waveforms against each ray's highest peaks",
        (Row("Top 2", "top-k", {"top_peaks": 2}), Row("Top 3", "top-k"), TOPM),
    ),
    "speed": Table("Accuracy against speed, trained at each ratio", _sweep(True), against_speed=True),
    "speed-untrained": Table("Accuracy against speed, with no retraining", _sweep(False), against_speed=True),
    "scan-methods": Table(
        "Methods for scans",
        (
            Row("Classical symmetry check (ours)", "symmetry"),
            Row("raypath, simulation only", "raypath-paper"),
            Row("raypath, fine-tuned", "raypath-paper", tuned=True),
        ),
        scans=True,
    ),
    "scan-attention": Table(
        "Projection and attention",
        (
            Row("Fixed intervals", "raypath-intervals"),
            Row("Global attention", "raypath-global"),
            Row("Window attention", "raypath-window"),
            Row("Horizontal attention", "raypath-horizontal"),
            Row("Cross-window attention", "raypath-cross"),
            RAYPATH,
        ),
        scans=True,
    ),
    "scan-normals": Table(
        "Normals",
        (
            Row("3D PCA", "raypath-paper"),
            Row("Depth gradient", "raypath-gradient"),
            Row("Noise of up to 9 degrees", "raypath-noisy"),
            Row("20% outliers", "raypath-outliers"),
        ),
        scans=True,
    ),
}
