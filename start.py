"""`python3 start.py [FLAGS]` plays Pig, and `python3 start.py test` runs its tests.

Each first installs what it needs into .venv. Like main.py, any Python must be able to read this.
"""

import os
import signal
import subprocess
import sys
import venv
from contextlib import suppress
from pathlib import Path

from main import check_python

HERE = Path(__file__).resolve().parent


def environment(folder: Path, requirements: str) -> str:
    """Return the Python of a virtual environment that has the requirements installed.

    An environment that another Python left, or that is half made, is made again.
    """
    python = str(folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python"))
    if not _is_sound(python):
        venv.create(folder, clear=True, symlinks=sys.platform != "win32", with_pip=True)
    record = folder / "installed.txt"
    installed = record.read_text("utf-8").splitlines() if record.exists() else []
    missing = set(requirements.splitlines()) - set(installed)
    if missing:
        print("Installing what Pig needs. This happens only once.", file=sys.stderr)
        record.unlink(missing_ok=True)
        pip = [python, "-m", "pip"]
        if any(line.startswith("pygame") for line in missing):
            # The two editions overwrite each other, so the one that is not wanted has to go.
            uninstall = [*pip, "uninstall", "-y", "pygame", "pygame-ce"]
            subprocess.run(uninstall, capture_output=True, check=False)
        wanted = folder / "wanted.txt"
        wanted.write_text(requirements, "utf-8")
        if subprocess.call([*pip, "install", "-q", "-r", str(wanted)], stdout=2):
            sys.exit("That could not be installed, for the reason above. Is this computer online?")
        wanted.replace(record)
    return python


def _is_sound(python: str) -> bool:
    """Say whether the environment runs, has pip, and was made by this version of Python."""
    probe = [python, "-c", "import pip, sys; sys.exit(sys.version != sys.argv[1])", sys.version]
    with suppress(OSError):
        return not subprocess.run(probe, capture_output=True, check=False).returncode
    return False


def start(arguments: "list[str]") -> int:
    """Run the tests or the game, and return the exit status."""
    to_play = (HERE / "requirements.txt").read_text("utf-8")
    if arguments[:1] == ["test"]:
        to_test = (HERE / "tests" / "requirements.txt").read_text("utf-8")
        python = environment(HERE / ".venv", to_play + to_test)
        on_every_core = ["--numprocesses", "auto", "--maxprocesses", "8", "--dist", "worksteal"]
        return subprocess.call([python, "-m", "pytest", *on_every_core, *arguments[1:]], cwd=HERE)
    python = environment(HERE / ".venv", to_play)
    command = [python, str(HERE / "main.py"), *arguments]
    if sys.platform != "win32":
        os.execv(python, command)
    # Ctrl-C reaches the game too, which saves and closes.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    check_python()
    sys.exit(start(sys.argv[1:]))
