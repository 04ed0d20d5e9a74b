"""PyInstaller's recipe for the app. `build_app.py` runs it."""

import os
import shutil
import sys
import zipfile
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

ROOT, WORK = Path(SPECPATH).parent, Path(workpath)
sys.path[:0] = [str(ROOT), SPECPATH]
os.environ["SDL_VIDEODRIVER"] = "dummy"

import pygame  # noqa: E402
from licences import licences  # noqa: E402

from pig_game import __version__  # noqa: E402
from pig_game.ui.sprites import heads  # noqa: E402

ASSETS = ("art/*.svg", "sounds/*.*", "voice/*/*.*", "languages/*.mo")
# Each would be bundled for some corner of a library that the game never reaches.
UNUSED = (
    "PIL tkinter setuptools pkg_resources unittest pydoc doctest ssl _ssl _hashlib "
    "multiprocessing asyncio lzma bz2 readline numpy.f2py numpy.testing numpy.distutils"
)


def assets():
    with zipfile.ZipFile(WORK / "assets.zip", "w") as archive:
        for pattern in ASSETS:
            for file in sorted((ROOT / "assets").glob(pattern)):
                archive.write(file, file.relative_to(ROOT / "assets").as_posix())
    return archive.filename


def icon():
    pygame.display.init()
    pygame.image.save(heads.icon(512), WORK / "icon.png")
    return str(WORK / "icon.png")


def notices(binaries):
    """Write LICENCES.txt beside the app, and return the entry that puts it inside as well."""
    file = WORK / "LICENCES.txt"
    file.write_text(licences([path for path, _source, _kind in binaries]), "utf-8")
    shutil.copy(file, DISTPATH)
    return file.name, str(file), "DATA"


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
    datas=[(assets(), "pig_game"), *collect_data_files("font_fredoka_one")],
    # Only compiled code in numpy.random imports it, where PyInstaller cannot look.
    hiddenimports=["secrets"],
    excludes=UNUSED.split(),
)
found.datas.append(notices(found.binaries))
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
