"""A real X server, and real key presses on it."""

import os
import shutil
import subprocess
from contextlib import contextmanager

MISSING = [
    tool
    for tool in ("Xvfb", "xdotool", "openbox", "xdpyinfo", "setxkbmap", "xclip", "wmctrl")
    if not shutil.which(tool)
]


@contextmanager
def virtual_screen(size="1600x1000"):
    """Yields the environment for a game that is to open on it."""
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        f"{size}x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield {
                "DISPLAY": f":{int(server.stdout.readline())}",
                "SDL_VIDEODRIVER": "x11",
                "SDL_FRAMEBUFFER_ACCELERATION": "0",
            }
        finally:
            server.terminate()


@contextmanager
def window_manager(screen):
    # It runs its start-up command once it is managing windows.
    command = ["openbox", "--startup", "echo ready"]
    with subprocess.Popen(
        command, env=os.environ | screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as manager:
        try:
            next(line for line in manager.stdout if b"ready" in line)
            yield
        finally:
            manager.terminate()


def tool(screen, *words):
    return subprocess.run(
        [*map(str, words)],
        env=os.environ | screen,
        check=True,
        timeout=30,
        capture_output=True,
        text=True,
    ).stdout


def xdotool(screen, *words):
    return tool(screen, "xdotool", *words)


def focus_game(screen):
    xdotool(
        screen, "search", "--sync", "--onlyvisible", "--class", "pig-game", "windowfocus", "--sync"
    )
