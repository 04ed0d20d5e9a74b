"""Which sound goes with what at the table."""

from collections.abc import Iterable

from pig_game.engine.events import Banked, Busted, Event, Scored, TurnBegan, Wiped, Won
from pig_game.play.view import View
from pig_game.ui.audio import Audio
from pig_game.ui.panels.moods import tension
from pig_game.ui.sprites.dice import BOUNCES

_KNOCKS = (1.0, 0.7, 0.4)


class Soundtrack:
    def __init__(self, audio: Audio) -> None:
        self._audio = audio
        self._last: View | None = None

    def follow(self, view: View, events: Iterable[Event]) -> None:
        last, self._last = self._last, view
        if view.in_the_air and view.throw:
            same_throw = last and last.in_the_air and last.throw == view.throw
            before = last.progress if last and same_throw else 0
            if not same_throw:
                self._audio.play("rattle")
            knock = "knock" if len(view.throw.faces) < 3 else "clatter"
            for bounce, volume in zip(BOUNCES, _KNOCKS, strict=True):
                if before < bounce <= view.progress:
                    self._audio.play(knock, volume)
        elif last:
            if _misses(view) > _misses(last) or view.note not in ("", last.note):
                self._audio.play("nope")
            elif (view.entered, view.dice) != (last.entered, last.dice) and view.ready:
                self._audio.play("tick")
        for event in events:
            self._sound(view, event)

    def _sound(self, view: View, event: Event) -> None:
        play = self._audio.play
        match event:
            case Scored():
                play("bonus" if event.special else f"oink-{tension(event.turn_total, view.dice)}")
            case Banked():
                play("coins")
                play("snort", after=0.4)
            case Busted():
                play("squeal")
                play("splat", after=0.15)
            case Wiped():
                play("long-squeal")
                play("splat", after=0.15)
            case TurnBegan():
                play(f"grunt-{view.setup.seats[event.player].colour}")
            case Won():
                play("fanfare")


def _misses(view: View) -> int:
    return view.question.misses if view.question else 0
