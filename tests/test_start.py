"""These tests run start.py's installer with the real pip, on a folder of small made-up packages."""

import os
import platform
import shutil
import socketserver
import tarfile
import threading
import zipfile

import pytest

from start import environment
from tests.process import run


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """An environment takes seconds to make, so the tests share one."""
    return tmp_path_factory.mktemp("start") / "venv"


@pytest.fixture(autouse=True)
def packages(tmp_path, monkeypatch):
    """This folder is the only place in which pip looks for packages."""
    for name in list(os.environ):
        if name.startswith("PIP_") or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", tmp_path.as_uri())
    return tmp_path


def make_wheel(packages, name, files, tag="py3-none-any"):
    stem = name.replace("-", "_") + "-1.0"
    contents = {
        **files,
        f"{stem}.dist-info/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n",
        f"{stem}.dist-info/WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n",
        f"{stem}.dist-info/RECORD": "",
    }
    with zipfile.ZipFile(packages / f"{stem}-{tag}.whl", "w") as wheel:
        for path, text in contents.items():
            wheel.writestr(path, text)


def make_source_that_needs_a_compiler(packages, name):
    source = packages / "source"
    source.mkdir()
    build_system = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]'
    (source / "pyproject.toml").write_text(build_system)
    (source / "backend.py").write_text("raise SystemExit('There is no compiler.')")
    with tarfile.open(packages / f"{name}-1.0.tar.gz", "w:gz") as archive:
        archive.add(source, f"{name}-1.0")


def advice_on(folder, requirements):
    with pytest.raises(SystemExit) as stopped:
        environment(folder, requirements)
    return stopped.value.code


def pygame_in(python, folder):
    """Return the edition that is imported, and the files and records of every edition."""
    edition = run("-c 'import pygame; print(pygame.EDITION)'", (python,)).stdout.strip()
    left = [*folder.glob("**/pygame/only_*.py"), *folder.glob("**/pygame*.dist-info")]
    return edition, sorted({path.name for path in left})


def test_an_environment_that_another_python_left_is_made_again(folder):
    # In a real environment bin/python is a link, and writing to it would empty Python itself.
    shutil.rmtree(folder, ignore_errors=True)
    for left_over in ("bin/python", "Scripts/python.exe", "lib/python3.8/old.py", "installed.txt"):
        (folder / left_over).parent.mkdir(parents=True, exist_ok=True)
        (folder / left_over).write_text("")
    python = environment(folder, "")
    assert run("--version", (python,)).stdout.split()[1] == platform.python_version()
    assert not (folder / "lib/python3.8").exists()
    (folder / "mine.txt").write_text("")
    assert environment(folder, "") == python and (folder / "mine.txt").exists()


@pytest.mark.parametrize("has_source", [False, True])
def test_a_missing_wheel_is_not_blamed_on_the_network(folder, packages, capsys, has_source):
    make_wheel(packages, "trough", {}, tag="cp27-cp27m-win32")
    if has_source:
        make_source_that_needs_a_compiler(packages, "trough")
    advice = advice_on(folder, "trough")
    assert "no wheel" in advice and "Windows on ARM" in advice and "online" not in advice
    assert ("There is no compiler" if has_source else "trough") in capsys.readouterr().err


def test_an_index_that_hangs_up_is_blamed_on_the_network(folder, monkeypatch):
    with socketserver.TCPServer(("127.0.0.1", 0), socketserver.BaseRequestHandler) as index:
        threading.Thread(target=index.serve_forever, daemon=True).start()
        monkeypatch.delenv("PIP_NO_INDEX")
        monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{index.server_address[1]}/")
        monkeypatch.setenv("PIP_RETRIES", "1")
        advice = advice_on(folder, "trough")
        index.shutdown()
    assert "online" in advice and "wheel" not in advice


def test_only_the_edition_that_is_wanted_is_left_and_it_works(folder, packages):
    for name, own_file in (("pygame", "only_old.py"), ("pygame-ce", "only_ce.py")):
        files = {"pygame/__init__.py": f"EDITION = {name!r}", f"pygame/{own_file}": ""}
        make_wheel(packages, name, files)
    only_ce = ("pygame-ce", ["only_ce.py", "pygame_ce-1.0.dist-info"])
    environment(folder, "pygame")
    python = environment(folder, "pygame-ce")
    assert pygame_in(python, folder) == only_ce
    # An earlier start.py could leave both, with a record that all was well.
    assert run("-m pip install pygame", (python,)).returncode == 0
    assert pygame_in(environment(folder, "pygame-ce"), folder) == only_ce
