"""This module finds the art and the sounds."""

import zipfile
from functools import cache
from pathlib import Path

Asset = Path | zipfile.Path


@cache
def assets() -> Asset:
    """Return the assets folder: inside the package once installed, or beside it in a checkout.

    The app has one archive instead, since it unpacks each of its files every time that it starts.
    """
    package = Path(__file__).resolve().parents[1]
    archive = package / "assets.zip"
    if archive.exists():
        return zipfile.Path(archive)
    installed = package / "assets"
    return installed if installed.is_dir() else package.parent / "assets"
