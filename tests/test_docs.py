import doctest
import re

import pytest

from pig_game.cli import flags
from pig_game.engine import VARIANTS
from pig_game.storage.schema import MIGRATIONS
from pig_game.text.names import title_of
from tests.process import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def test_the_examples_run():
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", page("strategy.md"), re.DOTALL))
    test = doctest.DocTestParser().get_doctest(examples, {}, "strategy.md", None, 0)
    failed, tried = doctest.DocTestRunner().run(test)
    assert (failed, tried > 15) == (0, True)


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    targets = re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", path.read_text("utf-8"))
    assert [target for target in targets if not (path.parent / target).exists()] == []


def test_every_flag_variant_and_table_is_described():
    for flag in re.findall(r"--[a-z-]+", flags.parser().format_usage()):
        assert f"`{flag}" in page("flags-and-files.md")
    for key in VARIANTS:
        assert f"| {title_of(key)} | `{key}` |" in page("rules.md")
    for table in re.findall(r"CREATE TABLE (\w+)", str(MIGRATIONS)):
        assert f"| `{table}` |" in page("flags-and-files.md")
