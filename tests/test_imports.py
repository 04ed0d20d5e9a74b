import ast
import sys

import numpy
import pytest

from tests.process import ROOT, run

PACKAGE = ROOT / "pig_game"
MAY_USE = {
    "engine": {"engine"},
    "strategy": {"engine", "strategy", "numpy"},
    "storage": {"engine", "storage", "platformdirs"},
    "text": {"engine", "strategy", "storage", "text"},
    "fair": {"engine", "strategy", "text", "fair"},
    "lab": {"engine", "strategy", "text", "lab", "numpy"},
    "play": {"engine", "strategy", "storage", "text", "fair", "play"},
    "household": {"engine", "strategy", "storage", "text", "fair", "household"},
    "ui": {"engine", "strategy", "storage", "text", "fair", "lab", "play", "household", "ui"}
    | {"pygame", "bidi", "pymunk", "numpy", "font_fredoka_one"},
}
MAY_USE["cli"] = {*MAY_USE, "cli", "pygame"}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("layer", MAY_USE)
def test_imports_point_one_way(layer):
    paths = list((PACKAGE / layer).rglob("*.py"))
    used = {name.removeprefix("pig_game.").split(".")[0] for p in paths for name in imports(p)}
    assert layer in used
    assert used - sys.stdlib_module_names - {"__version__"} <= MAY_USE[layer]


def test_every_package_has_its_place_in_the_order():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == set(MAY_USE)


def test_no_scene_imports_another():
    folder = PACKAGE / "ui" / "scenes"
    used = {
        (path.relative_to(folder).parts[0], name.split(".")[3])
        for path in folder.rglob("*.py")
        for name in imports(path)
        if ".scenes." in name
    }
    assert used
    assert [pair for pair in used if pair[0] != pair[1]] == []


def test_the_public_packages_do_not_load_pygame():
    code = "import sys, pig_game.engine, pig_game.strategy; print('pygame' in sys.modules)"
    assert run("", (sys.executable, "-c", code), PYTHONPATH=ROOT).stdout.strip() == "False"


@pytest.mark.skipif(numpy.__version__ < "2", reason="older versions always load it")
def test_only_an_open_lab_loads_numpys_dice():
    code = "import sys, pig_game.ui.destinations; print('numpy.random' in sys.modules)"
    assert run("", (sys.executable, "-c", code), PYTHONPATH=ROOT).stdout.split()[-1] == "False"
