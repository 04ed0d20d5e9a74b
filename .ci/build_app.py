"""Makes the app for this system: dist/Pig.exe, dist/Pig.app or dist/Pig. Pig.spec is its recipe."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from start import environment  # noqa: E402

# pygame-ce is sharp on a dense screen. Pillow turns the icon into each system's format.
TOOLS = ("pygame-ce>=2.5.6", "pyinstaller>=6.10", "pillow>=10")


def main() -> int:
    to_play = (ROOT / "requirements.txt").read_text("utf-8").splitlines()
    needs = [*(line for line in to_play if not line.startswith("pygame")), *TOOLS]
    work = ROOT / "build" / sys.platform
    python = environment(work / "env", "\n".join(needs))
    options = ["--noconfirm", "--log-level", "WARN", "--workpath", str(work)]
    return subprocess.call([python, "-m", "PyInstaller", *options, ".ci/Pig.spec"], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main())
