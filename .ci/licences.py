"""This module writes LICENCES.txt, which has a notice for every library in the app.

A Python package's texts are read from the package. Wheels leave out the texts of the C libraries
that they carry, so those are kept in the notices folder.
"""

import re
import sys
import sysconfig
from collections.abc import Sequence
from importlib.metadata import distribution
from pathlib import Path, PurePath
from typing import NamedTuple

HERE = Path(__file__).resolve().parent

_LICENCE_FILE = re.compile(r"LICEN[CS]E|COPYING|LGPL|OFL")
_RULE = "=" * 79
_LGPL = "GNU LGPL 2.1, whose text is under pygame-ce."


class Library(NamedTuple):
    """A library has terms, and texts that come from the notices folder or from a package."""

    name: str
    terms: str
    files: str = ""  # This pattern matches the start of its files' paths in the app, or names.
    notices: str = ""  # These are names in the notices folder, with spaces between them.
    package: str = ""


# This covers all three systems. A library with no file in an app is built into another, or absent.
LIBRARIES = (
    Library(
        "Python",
        "PSF licence. It incorporates Expat, libffi, libmpdec, zlib and others.",
        files=r"(lib)?python3|lib-dynload/|\w+\.pyd$|(lib)?(expat|ffi|mpdec|z\.|zlib)",
        notices="inside-python",
    ),
    Library("SQLite", "Public domain.", files=r"(lib)?sqlite3"),
    Library("libuuid", "BSD.", files="libuuid", notices="libuuid"),
    Library(
        "pygame-ce",
        "GNU LGPL 2.1. Its source is at https://github.com/pygame-community/pygame-ce.",
        files=r"pygame/\w+(/\w+)?\.(cp|abi3)",
        notices="sse2neon",
        package="pygame-ce",
    ),
    Library("SDL, SDL_image, SDL_mixer and SDL_ttf", "zlib.", files="(lib)?SDL2", notices="sdl"),
    Library(
        "FreeType",
        "FreeType licence. Portions of this software are copyright © The FreeType Project\n"
        "(www.freetype.org). All rights reserved.",
        files="(lib)?freetype",
        notices="freetype",
    ),
    Library("HarfBuzz", "MIT.", files="libharfbuzz", notices="harfbuzz"),
    Library("Brotli", "MIT.", files="libbrotli", notices="brotli"),
    Library("libpng", "PNG Reference Library licence.", files="libpng", notices="libpng"),
    Library(
        "libjpeg and libjpeg-turbo",
        "This software is based in part on the work of the Independent JPEG Group.",
        files="libjpeg",
        notices="libjpeg libjpeg-turbo",
    ),
    Library("LibTIFF", "LibTIFF licence.", files="libtiff", notices="libtiff"),
    Library("libwebp", "BSD.", files="lib(webp|sharpyuv)", notices="libwebp"),
    Library("Ogg, by Xiph.Org", "BSD.", files="libogg", notices="ogg"),
    Library("Vorbis, by Xiph.Org", "BSD.", files="libvorbis", notices="vorbis"),
    Library("Opus and Opusfile, by Xiph.Org", "BSD.", files="libopus", notices="opus opusfile"),
    Library("FLAC, by Xiph.Org", "BSD.", files="libFLAC", notices="flac"),
    Library("WavPack", "BSD.", files="libwavpack", notices="wavpack"),
    Library("libxmp", "MIT.", files="libxmp", notices="libxmp"),
    Library("PortMidi", "MIT.", files="(lib)?portmidi", notices="portmidi"),
    Library("FluidSynth", f"{_LGPL} Its source is at www.fluidsynth.org.", files="libfluidsynth"),
    Library("libsndfile", f"{_LGPL} Its source is at libsndfile.github.io.", files="libsndfile"),
    Library("mpg123", f"{_LGPL} Its source is at www.mpg123.de.", files="libmpg123"),
    Library("ALSA", f"{_LGPL} Its source is at www.alsa-project.org.", files="libasound"),
    Library(
        "NumPy, with OpenBLAS and LAPACK",
        "BSD and others.",
        files=r"numpy/|libscipy_openblas",
        package="numpy",
    ),
    Library(
        "GCC's runtime libraries",
        "GNU GPL 3 with the runtime library exception, whose texts are under NumPy, and LGPL 2.1\n"
        "for libquadmath. Their source is at gcc.gnu.org.",
        files=r"lib(gcc_s|stdc\+\+|gfortran|quadmath)",
    ),
    Library(
        "Microsoft's C and C++ runtimes",
        "Copyright © Microsoft Corporation. They are redistributed on the terms under Python.",
        files="(?i)vcruntime|msvcp|ucrtbase|api-ms-win-",
    ),
    Library("pymunk", "MIT.", package="pymunk"),
    Library("Chipmunk2D, as Munk2D", "MIT.", files="pymunk/_chipmunk", notices="chipmunk"),
    Library("cffi", "MIT.", files="_cffi_backend", package="cffi"),
    Library(
        "python-bidi",
        "GNU LGPL 3, with Rust crates under the Apache licence or MIT. Its source is at\n"
        "https://github.com/MeirKriheli/python-bidi.",
        files="bidi/",
        notices="apache-2.0",
        package="python-bidi",
    ),
    Library("platformdirs", "MIT.", package="platformdirs"),
    Library("Fredoka One, by Milena Brandao", "SIL OFL 1.1.", package="font-fredoka-one"),
    Library(
        "FreeSans Bold, which comes with pygame-ce",
        "Copyright 2002 Free Software Foundation. GNU GPL, whose text is under PyInstaller.\n"
        "Its source is at www.gnu.org/software/freefont.",
    ),
    Library(
        "PyInstaller's loader",
        "GNU GPL 2, with an exception for programs that are built with it.",
        package="pyinstaller",
    ),
)


def licences(binaries: Sequence[str]) -> str:
    """Return the text of LICENCES.txt, for an app whose shared libraries have these paths.

    Each notice lists the files that it covers. `tests/app.py` fails if a file is in no list.
    """
    paths = [PurePath(binary) for binary in binaries]
    sections = [(HERE / "credits.txt").read_text("utf-8")]
    for library in LIBRARIES:
        names = sorted({path.name for path in paths if _covers(library, path)})
        heading = [library.name, library.terms, *(f"File: {name}" for name in names)]
        texts = [file.read_text("utf-8", "replace") for file in _licence_files(library)]
        sections.append("\n\n".join(["\n".join(heading), *texts]))
    return f"\n\n{_RULE}\n\n".join(sections)


def _covers(library: Library, path: PurePath) -> bool:
    if not library.files:
        return False
    pattern = re.compile(library.files)
    return bool(pattern.match(path.as_posix()) or pattern.match(path.name))


def _licence_files(library: Library) -> list[Path]:
    files = []
    if library.name == "Python":
        homes = (sys.base_prefix, sysconfig.get_path("stdlib"))
        files.append(next(path for home in homes for path in Path(home).glob("LICENSE*.txt")))
    if library.package:
        installed = distribution(library.package).files or []
        files += [Path(file.locate()) for file in installed if _LICENCE_FILE.search(file.name)]
        if not files:
            sys.exit(f"{library.package} has no licence text. Add one to .ci/notices.")
    return files + [HERE / "notices" / f"{name}.txt" for name in library.notices.split()]
