"""Where the art and the sounds are."""

import zipfile
from functools import cache
from pathlib import Path

Asset = Path | zipfile.Path


@cache
def assets() -> Asset:
    """Inside the package once installed, and beside it in a checkout.

    The app has them in one archive, since it unpacks each of its files every time that it starts.
    """
    package = Path(__file__).resolve().parents[1]
    if (archive := package / "assets.zip").exists():
        return zipfile.Path(archive)
    return package / "assets" if (package / "assets").is_dir() else package.parent / "assets"
