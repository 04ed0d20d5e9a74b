"""`python3 start.py [FLAGS]` plays Pig, and `python3 start.py test` runs its tests.

Each first installs what it needs into .venv. Like main.py, any Python must be able to read this.
"""

import os
import re
import signal
import subprocess
import sys
import venv
from contextlib import suppress
from pathlib import Path

from main import check_python

HERE = Path(__file__).resolve().parent

_NO_WHEEL = (
    "One of the packages above has no wheel (a ready-made copy) for this Python on this computer.\n"
    "On Windows on ARM, install the x64 Python from python.org, which is called "
    '"Windows installer (64-bit)", and start Pig with that.\n'
    "Elsewhere, try a 64-bit Python that is a version or two older than the newest."
)
# The first pattern that is found in pip's output names the trouble. The order matters, because pip
# also ends by saying that there is no matching distribution when it can't reach the index.
_TROUBLES = (
    ("No space left|not enough space", "The disk is full. Make some room, and start Pig again."),
    (
        "subprocess-exited-with-error|metadata-generation-failed|Failed (to build|building)",
        _NO_WHEEL,
    ),
    (
        "Retrying|Connection|Could not fetch|timed out",
        "What Pig needs could not be fetched. Is this computer online?",
    ),
    ("No matching distribution", _NO_WHEEL),
)


def environment(folder: Path, requirements: str) -> str:
    """Return the Python of a virtual environment that has the requirements installed.

    An environment that another Python left, or that is half made, is made again.
    """
    python = str(folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python"))
    if not _is_sound(python):
        venv.create(folder, clear=True, symlinks=sys.platform != "win32", with_pip=True)
    record = folder / "installed.txt"
    installed = set(record.read_text("utf-8").splitlines()) if record.exists() else set()
    wanted = set(requirements.splitlines())
    pygame_is_wrong = _pygame_lines(wanted) != _pygame_lines(installed) or _has_two_pygames(folder)
    if pygame_is_wrong or not wanted <= installed:
        print("Installing what Pig needs. This happens only once.", file=sys.stderr)
        record.unlink(missing_ok=True)
        if pygame_is_wrong:
            # The two editions share their files, so removing only one would break the other.
            _pip(python, "uninstall", "--yes", "pygame", "pygame-ce")
        listed = folder / "wanted.txt"
        listed.write_text(requirements, "utf-8")
        # An older release that has a wheel is better than a newer one that needs a compiler.
        _pip(python, "install", "--prefer-binary", "--requirement", str(listed))
        listed.replace(record)
    return python


def _pygame_lines(requirements: "set[str]") -> "set[str]":
    return {line for line in requirements if line.startswith("pygame")}


def _has_two_pygames(folder: Path) -> bool:
    packages = "Lib/site-packages" if sys.platform == "win32" else "lib/*/site-packages"
    return len(list(folder.glob(packages + "/pygame*.dist-info"))) > 1


def _pip(python: str, *arguments: str) -> None:
    """Run pip. If it fails, show what it said, and exit with the likely cause."""
    command = [python, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments]
    pip = subprocess.run(command, capture_output=True, errors="replace", check=False)
    if pip.returncode == 0:
        return
    output = pip.stdout + pip.stderr
    print(output, file=sys.stderr)
    for pattern, advice in _TROUBLES:
        if re.search(pattern, output):
            sys.exit(advice)
    sys.exit("What Pig needs could not be installed, for the reason above.")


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
