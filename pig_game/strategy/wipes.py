"""Guesses at the chances after a wipe, which a sweep needs before it has worked them out."""

import numpy as np
from numpy.typing import NDArray

from pig_game.strategy.odds import Floats


class AfterWipes:
    """Wipes send a game round in circles, so what one sweep finds is a poor guess for the next."""

    def __init__(self, scores: int) -> None:
        self.tried: list[tuple[Floats, Floats]] = []
        self._undo: NDArray[np.floating] = np.eye(scores)

    def learn(self, slopes: Floats) -> None:
        """How what a sweep finds moves with each guess. That changes little from round to round."""
        self._undo, self.tried = np.linalg.pinv(np.eye(len(slopes)) - slopes, 1e-9), []

    def next_guess(self, guess: Floats, change: Floats) -> Floats:
        """By Newton's method as far as the slopes are known, and Anderson mixing for the rest."""
        step = self._undo @ change
        self.tried.append((guess + step, step))
        guesses, steps = (np.array(column) for column in zip(*self.tried, strict=True))
        mix = np.linalg.lstsq(np.diff(steps, axis=0).T, step, rcond=None)[0]
        leap: Floats = guesses[-1] - mix @ np.diff(guesses, axis=0)
        return leap
