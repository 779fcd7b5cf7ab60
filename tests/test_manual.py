"""The manual's links lead somewhere, and its references are complete."""

import ast
import inspect
import re
import tomllib

import pytest
import typer
from manual import PAGES, ROOT, prose

import unghost
from unghost.cli import app

COMMANDS = typer.main.get_command(app).commands
PACKAGE = ROOT / "src/unghost"


def anchors(page):
    titles = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def links(page):
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        path, _, anchor = target.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def sections(name):
    parts = re.split(r"^## (.+)\n", prose(ROOT / "docs" / name), flags=re.MULTILINE)
    return {title.strip("`"): text for title, text in zip(parts[1::2], parts[2::2], strict=True)}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_resolve(page):
    broken = [(path, name) for path, name in links(page) if not path.exists() or (name and name not in anchors(path))]
    assert not broken


@pytest.mark.parametrize("name", COMMANDS)
def test_the_reference_has_a_commands_options_and_no_others(name):
    told = set(re.findall(r"(?<![\w>-])--?[a-z][a-z-]*", sections("cli.md")[name]))
    options = [
        {*option.opts, *option.secondary_opts} for option in COMMANDS[name].params if option.param_type_name == "option"
    ]
    assert [spellings for spellings in options if not spellings & told] == []
    assert told <= set().union(*options)


def test_the_reference_has_every_public_name_and_keyword():
    methods = {name: member for name, member in vars(unghost.Cleaner).items() if not name.startswith("_")}
    functions = unghost.Cleaner, unghost.Scan.write, unghost.read_cube, unghost.declare_pane, *methods.values()
    keywords = {name for function in functions for name in inspect.signature(function).parameters} - {"self"}
    told = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`]+)`", prose(ROOT / "docs/api.md")))))
    assert {*unghost.__all__, *methods, *keywords} - told == set()


def test_every_extra_is_described():
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["optional-dependencies"]
    assert set(re.findall(r"^\| `(\w+)`", sections("installing.md")["Extras"], re.MULTILINE)) == set(extras)


def test_imports_run_down_the_table_of_the_architecture():
    rows = re.findall(r"^\| (`.+?) \|", sections("architecture.md")["Layout"], re.MULTILINE)
    depth = {name: number for number, row in enumerate(rows) for name in re.findall(r"`(\w+)", row)}
    upwards = []
    for path in set(PACKAGE.rglob("*.py")) - set(PACKAGE.glob("__*.py")):
        home = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_bytes())):
            used = re.match(r"unghost\.(\w+)", node.module or "") if isinstance(node, ast.ImportFrom) else None
            if used and depth[used[1]] < depth[home]:
                upwards.append((path, node.module))
    assert not upwards
