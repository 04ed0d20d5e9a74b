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
    """Returns its Python. One that another Python left, or that is half made, is made again."""
    python = str(folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python"))
    installed = folder / "installed.txt"
    if not _is_sound(python):
        venv.create(folder, clear=True, symlinks=sys.platform != "win32", with_pip=True)
    if not installed.exists() or installed.read_text("utf-8") != requirements:
        print("Installing what Pig needs. This happens only once.", file=sys.stderr)
        wanted = folder / "wanted.txt"
        wanted.write_text(requirements, "utf-8")
        # The two editions overwrite each other, so the one that is no longer wanted has to go.
        pip = [python, "-m", "pip"]
        uninstall = [*pip, "uninstall", "-y", "pygame", "pygame-ce"]
        subprocess.run(uninstall, capture_output=True, check=False)
        installed.unlink(missing_ok=True)
        if subprocess.call([*pip, "install", "-q", "-r", str(wanted)], stdout=2):
            sys.exit("That could not be installed, for the reason above. Is this computer online?")
        wanted.replace(installed)
    return python


def _is_sound(python: str) -> bool:
    probe = [python, "-c", "import pip, sys; sys.exit(sys.version != sys.argv[1])", sys.version]
    with suppress(OSError):
        return not subprocess.run(probe, capture_output=True, check=False).returncode
    return False


def start(arguments: "list[str]") -> int:
    python = environment(HERE / ".venv", (HERE / "requirements.txt").read_text("utf-8"))
    if arguments[:1] == ["test"]:
        return subprocess.call([python, "-m", "pytest", *arguments[1:]], cwd=HERE)
    command = [python, str(HERE / "main.py"), *arguments]
    if sys.platform != "win32":
        os.execv(python, command)
    # Ctrl-C reaches the game too, which saves and closes.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    check_python()
    sys.exit(start(sys.argv[1:]))
