import os
import shutil
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from hypothesis import settings

from pig_game.storage.database import FILE_NAME, Database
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
