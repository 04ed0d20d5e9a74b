"""Which sound goes with what at the table."""

from collections.abc import Iterable

from pig_game.engine.events import Banked, Busted, Event, Scored, TurnBegan, Wiped, Won
from pig_game.play.view import View
from pig_game.ui.scenes.table.moods import tension
from pig_game.ui.sound.mixer import Mixer
from pig_game.ui.sprites.dice import BOUNCES

_KNOCKS = (1.0, 0.7, 0.4)


class Soundtrack:
    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self._last: View | None = None

    def follow(self, view: View, events: Iterable[Event]) -> None:
        last, self._last = self._last, view
        if view.in_the_air and view.throw:
            same_throw = last and last.in_the_air and last.throw == view.throw
            before = last.progress if last and same_throw else 0
            if not same_throw:
                self._mixer.play("rattle")
            knock = "knock" if len(view.throw.faces) < 3 else "clatter"
            for bounce, volume in zip(BOUNCES, _KNOCKS, strict=True):
                if before < bounce <= view.progress:
                    self._mixer.play(knock, volume)
        elif last:
            if _misses(view) > _misses(last) or view.note not in ("", last.note):
                self._mixer.play("nope")
            elif (view.entered, view.dice) != (last.entered, last.dice) and view.ready:
                self._mixer.play("tick")
        for event in events:
            self._sound(view, event)

    def _sound(self, view: View, event: Event) -> None:
        play = self._mixer.play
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
