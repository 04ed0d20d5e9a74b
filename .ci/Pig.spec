"""PyInstaller's recipe for the app. `build_app.py` runs it."""

import os
import re
import shutil
import sys
import sysconfig
import zipfile
from importlib.metadata import distribution
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

ROOT, WORK = Path(SPECPATH).parent, Path(workpath)
sys.path.insert(0, str(ROOT))
os.environ["SDL_VIDEODRIVER"] = "dummy"

import pygame  # noqa: E402

from pig_game import __version__  # noqa: E402
from pig_game.ui.sprites import heads  # noqa: E402

BUNDLED = "pygame-ce numpy pymunk cffi python-bidi platformdirs font-fredoka-one pyinstaller"
# Each would be bundled for some corner of a library that the game never reaches.
UNUSED = (
    "PIL tkinter setuptools pkg_resources unittest pydoc doctest ssl _ssl _hashlib "
    "multiprocessing asyncio lzma bz2 readline numpy.f2py numpy.testing numpy.distutils"
)


def assets():
    with zipfile.ZipFile(WORK / "assets.zip", "w") as archive:
        for folder in ("art", "sounds", "voice"):
            for file in sorted((ROOT / "assets" / folder).rglob("*.*")):
                archive.write(file, file.relative_to(ROOT / "assets").as_posix())
    return archive.filename


def icon():
    pygame.display.init()
    pygame.image.save(heads.icon(512), WORK / "icon.png")
    return str(WORK / "icon.png")


def licences():
    homes = (sys.base_prefix, sysconfig.get_path("stdlib"))
    python = next(path for home in homes for path in Path(home).glob("LICENSE*.txt"))
    parts = [(ROOT / ".ci" / "credits.txt").read_text("utf-8"), python.read_text("utf-8")]
    for package in map(distribution, BUNDLED.split()):
        named = (f for f in package.files if re.match(r"LICEN[CS]E|COPYING|LGPL|OFL", f.name))
        texts = [file.locate().read_text("utf-8", "replace") for file in named]
        terms = package.metadata.get("License-Expression") or package.metadata.get("License", "")
        parts.append("\n\n".join([f"{package.name} {package.version}: {terms}", *texts]))
    (WORK / "LICENCES.txt").write_text(f"\n\n{'=' * 79}\n\n".join(parts), "utf-8")
    shutil.copy(WORK / "LICENCES.txt", DISTPATH)
    return str(WORK / "LICENCES.txt")


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)  # noqa: RUF048
    fields = {"ProductName": "Pig!", "FileDescription": "Pig!", "OriginalFilename": "Pig.exe"}
    fields |= {"ProductVersion": __version__, "FileVersion": __version__}
    strings = info.StringTable("040904B0", [info.StringStruct(*field) for field in fields.items()])
    english = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([strings]), english]
    )


found = Analysis(
    [ROOT / "main.py"],
    datas=[(assets(), "pig_game"), *collect_data_files("font_fredoka_one"), (licences(), ".")],
    # Only compiled code in numpy.random imports it, where PyInstaller cannot look.
    hiddenimports=["secrets"],
    excludes=UNUSED.split(),
)
code = (PYZ(found.pure), found.scripts)
if sys.platform == "darwin":
    program = EXE(*code, name="Pig", console=False, exclude_binaries=True)
    BUNDLE(
        COLLECT(program, found.binaries, found.datas, name="Pig-parts"),
        name="Pig.app",
        icon=icon(),
        version=__version__,
        info_plist={"NSHighResolutionCapable": True},
    )
else:
    windows = {"icon": icon(), "version": windows_version()} if sys.platform == "win32" else {}
    EXE(*code, found.binaries, found.datas, name="Pig", console=False, upx=False, **windows)
