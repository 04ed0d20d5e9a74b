"""The game as a real process, read through its transcript."""

import json
import os
import queue
import shlex
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

ROOT = Path(__file__).parents[1]
MAIN = (sys.executable, str(ROOT / "main.py"))
PATIENCE = 120


def run(command, program=MAIN, **environment):
    return subprocess.run(
        [*program, *shlex.split(command)],
        env=_environment(environment),
        capture_output=True,
        text=True,
        timeout=PATIENCE,
        check=False,
    )


class Running:
    def __init__(self, command, program=MAIN, cwd=None, **environment):
        self.process = subprocess.Popen(
            [*program, "--transcript", *shlex.split(command)],
            env=_environment(environment),
            cwd=cwd,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.lines = []
        self._unread = queue.SimpleQueue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.process.stdout.close()
        self.process.stderr.close()

    def until(self, *events, **fields):
        """The next line that is one of these events, with these fields."""
        while line := self._unread.get(timeout=PATIENCE):
            if line["event"] in events and fields.items() <= line.items():
                return line
        raise AssertionError(f"it ended before {events}: {self.process.stderr.read()}")

    def kill(self):
        self.process.kill()
        self.wait()

    def wait(self):
        status = self.process.wait(PATIENCE)
        self._reader.join()
        return status

    def _read(self):
        for text in self.process.stdout:
            self.lines.append(json.loads(text))
            self._unread.put(self.lines[-1])
        self._unread.put(None)


@contextmanager
def until_killed(command, program, **setting):
    """What an app starts only unpacks the game, which is a second process with the same home."""
    with Running(command, program, **setting) as pig:
        try:
            yield pig
        finally:
            for process in psutil.process_iter():
                with suppress(psutil.Error):
                    has_our_home = (
                        process.environ().get("PIG_GAME_HOME") == setting["PIG_GAME_HOME"]
                    )
                    if has_our_home and "Pig" in process.name():
                        process.kill()


def _environment(changes):
    """A value of None unsets the variable."""
    return {name: str(value) for name, value in (os.environ | changes).items() if value is not None}
