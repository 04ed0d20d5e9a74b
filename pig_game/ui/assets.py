"""Where the art and the sounds are."""

from functools import cache
from pathlib import Path


@cache
def assets() -> Path:
    """Inside the package once installed, and beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / "assets" if (package / "assets").is_dir() else package.parent / "assets"
