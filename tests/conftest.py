import os
import shutil
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from hypothesis import settings

from assets import make_template
from pig_game.storage.database import FILE_NAME, Database
from pig_game.ui import languages
from tests.driver import Driver

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("PIG_GAME_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def back_to_english():
    """No test leaves its language to the next."""
    yield
    languages.switch_to("en")


@pytest.fixture(scope="session")
def messages():
    """Every message that the source marks for translation."""
    return make_template.gather()


@pytest.fixture
def database(home):
    with closing(Database(home)) as opened:
        yield opened


@pytest.fixture
def start():
    """Starts the real app, with a command line and any preferences."""
    with ExitStack() as stack:
        yield lambda *args, **named: stack.enter_context(closing(Driver(*args, **named)))


@pytest.fixture
def version_1(home):
    """A store from the first release is in the data folder."""
    home.mkdir()
    shutil.copy(Path(__file__).parent / "storage" / "version-1.sqlite3", home / FILE_NAME)
