"""Where results go. No input is overwritten, and no two results share a file."""

import glob
import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from unghost.errors import InputError, UsageError
from unghost.formats.clouds import BAG_SUFFIXES, CUBE_SUFFIXES, READERS, check_cloud_path, is_bag, is_cube
from unghost.formats.panes_file import check_panes_path

Results = tuple[Path, Path, Path | None, Path | None, Path | None]  # an input; its output, ghosts, panes and report
LABELS_END, GHOST_LIST_END = ".labels.npy", ".ghosts.csv"
DOCUMENTS = ".json", ".html"  # Results that are files of this kind whatever the input, even a bag.


def labels_beside(output: Path) -> Path:
    return output.with_name(output.name + LABELS_END)


def ghost_list_beside(output: Path) -> Path:
    return output.with_name(output.name + GHOST_LIST_END)


def find_inputs(arguments: Sequence[Path], ignored: Sequence[Path]) -> list[tuple[Path, Path]]:
    """Each input, with its path within the folder that was named. Patterns are expanded here, as Windows does not."""
    found, skipped = [], {path.resolve() for path in ignored}
    for argument in arguments:
        matches = [] if argument.exists() else glob.glob(str(argument), recursive=True)  # noqa: PTH207
        for match in sorted(map(Path, matches)) or [argument]:
            if not match.is_dir() or is_bag(match):
                found.append((match, Path(match.absolute().name)))
            elif inside := [(path, path.relative_to(match)) for path in _walk(match, skipped)]:
                found += inside
            else:
                raise InputError(f"{match} holds no scan, bag or waveform frame.")
    return found


def _walk(folder: Path, skipped: set[Path]) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name.endswith((LABELS_END, GHOST_LIST_END)) or path.resolve() in skipped:
            continue
        if path.is_dir() and not is_bag(path):
            yield from () if path.is_symlink() else _walk(path, skipped)
        elif path.is_dir() or path.suffix.lower() in (*READERS, *CUBE_SUFFIXES, *BAG_SUFFIXES):
            yield path


def is_folder(target: Path, inputs: Sequence[tuple[Path, Path]], suffix: str | None = None) -> bool:
    """A ROS 2 bag is a folder itself, so a single one goes to the very name given, unless that is some other folder."""
    if len(inputs) == 1 and inputs[0][0].is_dir() and suffix not in DOCUMENTS:
        return target.is_dir() and not is_bag(target)
    return target.is_dir() or not target.suffix


def output_paths(inputs: Sequence[tuple[Path, Path]], target: Path, suffix: str | None, tag: str = "") -> list[Path]:
    """`target` itself for a single input. In a folder, each input's name, with `suffix` or in its own format.

    Inputs of one name from different folders keep as much of their paths as tells them apart.
    """
    if not is_folder(target, inputs, suffix):
        if len(inputs) > 1:
            raise UsageError(f"{len(inputs)} inputs cannot all go to {target}. Give a folder.")
        return [target]
    names = [name for _, name in inputs]
    if len({str(name).casefold() for name in names}) < len(names):
        whole = [Path(os.path.abspath(path)) for path, _ in inputs]  # noqa: PTH100
        if len({path.drive for path in whole}) > 1:
            whole = [Path(path.drive.strip("\\:"), *path.parts[1:]) for path in whole]
        names = [path.relative_to(os.path.commonpath([path.parent for path in whole])) for path in whole]
    return [target / _renamed(path, name, suffix, tag) for (path, _), name in zip(inputs, names, strict=True)]


def _renamed(source: Path, name: Path, suffix: str | None, tag: str) -> Path:
    own = name.name[-8:] if name.name.lower().endswith(".pcd.bin") else "" if source.is_dir() else name.suffix
    new = own if is_bag(source) and suffix not in DOCUMENTS else suffix or (".ply" if is_cube(source) else own)
    return name.with_name(name.name.removesuffix(own) + tag + new)


def check_results(results: Sequence[Results], other_inputs: Iterable[Path] = ()) -> None:
    clouds = [(cloud, source) for source, *both, _, _ in results for cloud in both if cloud]
    panes, reports = [path for *_, path, _ in results if path], [path for *_, path in results if path]
    outputs = [path for cloud, _ in clouds for path in (cloud, labels_beside(cloud), ghost_list_beside(cloud))]
    check_outputs([*(source for source, *_ in results), *other_inputs], outputs + panes + reports)
    for cloud, source in clouds:
        check_cloud_path(cloud, source)
    for path in panes:
        check_panes_path(path)
    for path in reports:
        if path.suffix.lower() not in (".html", ".htm"):
            raise UsageError(f"cannot write {path}: the name of a report must end in .html.")


def check_outputs(inputs: Sequence[Path], outputs: Iterable[Path]) -> None:
    sources, seen = {_identity(path) for path in inputs}, set()
    bags = {path.resolve() for path in inputs if path.is_dir()}
    for path in outputs:
        if _identity(path) in sources or (bags and bags.intersection(path.resolve().parents)):
            raise UsageError(f"{path} is an input, and inputs are never overwritten. Choose another output.")
        if _identity(path) in seen:
            raise UsageError(f"two results would both be written to {path}. Give each a name of its own.")
        seen.add(_identity(path))


def _identity(path: Path) -> object:
    """Equal for two names of one file. Names not yet taken ignore case, as the disk may."""
    try:
        return path.stat().st_dev, path.stat().st_ino
    except OSError:
        return str(path.resolve()).casefold()
