"""How to play, as a script: two pigs act out any rules, on a table of their own."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pig_game.engine.cards import Card
from pig_game.engine.deck import deciding_card
from pig_game.engine.game import Game
from pig_game.engine.rules import Rules, roll_limit
from pig_game.engine.seats import Seat, Setup
from pig_game.engine.state import can_hold
from pig_game.play.pace import Phase
from pig_game.play.playback import Playback
from pig_game.play.session import Session
from pig_game.play.transcript import Transcript
from pig_game.strategy.examples import rolls_for
from pig_game.strategy.odds import cards_in_play
from pig_game.text import speech
from pig_game.text.speech import Line, Phrase

_ACTORS = (Seat("Red", "red"), Seat("Blue", "blue"))
_PILE = 3  # rolls
_POINTING = 0.9  # seconds


class ScriptedMove(NamedTuple):
    """A move, with what is said before it and after it. No `faces` is a hold."""

    faces: tuple[int, ...]
    before: Line = ()
    after: Line = ()


class Act(NamedTuple):
    setup: Setup
    cues: tuple[ScriptedMove, ...]


class Tutorial:
    def __init__(self, rules: Rules) -> None:
        self.caption: Line = ()
        self.pointing_at: ScriptedMove | None = None
        self.is_over = False
        self._steps = self._perform(rules)
        self._pause, self._unsaid = 0.0, list[Line]()
        next(self._steps)

    def update(self, dt: float, speaking: bool) -> list[Line]:
        """Returns what there is to say. It waits for the voice, and for the table to be still."""
        self.playback.update(dt)
        self._pause -= dt
        phase = self.playback.view.phase
        landed = self._awaits_landing and phase is not Phase.ROLLING
        settled = phase in (Phase.WAITING, Phase.OVER) and self._pause <= 0 and not speaking
        if (landed or settled) and not self.is_over:
            self._pause = next(self._steps, 0)
        unsaid, self._unsaid = self._unsaid, []
        return unsaid

    def _perform(self, rules: Rules) -> Iterator[float]:
        """Yields each time that it has to wait, with the least seconds."""
        self._awaits_landing = False
        for act in script(rules):
            self.playback = Playback(Session(None, act.setup, 0), Transcript())
            self.playback.start()
            yield 0.3
            for cue in act.cues:
                self._say(cue.before)
                self.pointing_at = cue
                yield _POINTING
                self.pointing_at, self._awaits_landing = None, True
                self.playback.perform(cue.faces)
                yield 0
                self._awaits_landing = False
                self._say(cue.after)
                yield 1.4 if cue.after else 0.2
        if self.caption != speech.finish(rules):
            self._say(speech.finish(rules))
        self.is_over = True

    def _say(self, line: Line) -> None:
        if line:
            self.caption = line
            self._unsaid.append(line)


def script(rules: Rules) -> list[Act]:
    """Roll, pile up and hold. Roll and splat. Then each other card, and the finish."""
    bare = replace(rules, life_savers=0)
    # A card that only scores the sum looks like any other roll, so there is nothing to say.
    worth_showing = [card for card in cards_in_play(rules) if speech.effect(card)]
    cards = sorted(worth_showing, key=lambda c: (c.then != "bust", c.when != "any"))
    splat = next((card for card in cards if card.loses), None)
    acts: list[Act] = []
    scores = (0, 0)

    def add(rules: Rules, cues: list[ScriptedMove], starts: tuple[int, ...] | None = None) -> None:
        """Each act is a game of its own, so that one which is won does not end the show."""
        nonlocal scores
        # Nobody may reach the target before the act's last move.
        highest = rules.target - 1 - sum(_points(rules, cue.faces) for cue in cues[:-1])
        seats = tuple(
            replace(actor, head_start=max(0, min(score, highest)))
            for actor, score in zip(_ACTORS, starts or scores, strict=True)
        )
        setup = Setup("", rules, seats, len(acts) % 2)
        game = setup.start()
        if played := tuple(_played(game, cues)):
            acts.append(Act(setup, played))
            scores = (
                (0, 0)
                if game.state.winner is not None
                else (game.state.scores[0], game.state.scores[1])
            )

    add(rules, _piling_up(rules, splat is None))
    for card in sorted(cards, key=lambda card: card != splat):
        saved = tuple(max(score, rules.target // 4, 1) for score in scores)
        add(
            bare,
            _meeting(bare, card, is_first=card == splat),
            saved if card.effect.loses_the_bank else None,
        )
    if splat and rules.life_savers and len(rescue := _meeting(rules, splat, is_first=False)) > 1:
        *build_up, fall = rescue
        add(rules, [*build_up, fall._replace(after=(Phrase.SAVED,))])
    if rules.finish == "first" and (good := _good_roll(rules)):
        add(
            rules,
            [ScriptedMove(good, after=speech.finish(rules))],
            (rules.target - 1, rules.target - 1),
        )
    return acts or [Act(Setup("", rules, _ACTORS, 0), ())]


def _played(game: Game, cues: list[ScriptedMove]) -> Iterator[ScriptedMove]:
    """As many as the turn has room for."""
    actor = game.state.current
    for cue in cues:
        state = game.state
        if state.winner is not None or state.current != actor or not (cue.faces or can_hold(state)):
            return
        game.roll(cue.faces) if cue.faces else game.hold()
        yield cue


def _good_roll(rules: Rules, last_sum: int = 0, nth: int = 0) -> tuple[int, ...]:
    """Return one that only scores, or else one that a kind card decides."""
    rolls = next(filter(None, _good_rolls(rules, last_sum)), ((),))
    return rolls[nth % len(rolls)]


def _good_rolls(rules: Rules, last_sum: int = 0) -> Iterator[tuple[tuple[int, ...], ...]]:
    """Yield the rolls that only score, and then those of each kind card."""
    kind = sorted((card for card in cards_in_play(rules) if not card.loses), key=lambda c: c.again)
    return (rolls_for(rules, card, last_sum) for card in (None, *kind))


def _points(rules: Rules, faces: tuple[int, ...]) -> int:
    card = deciding_card(rules, faces)
    return card.points(sum(faces)) if card else sum(faces)


def _piling_up(rules: Rules, is_safe: bool) -> list[ScriptedMove]:
    cues: list[ScriptedMove] = []
    limit = roll_limit(rules)
    for nth in range(min(_PILE, limit or _PILE)):
        faces = _good_roll(rules, sum(cues[-1].faces) if cues else 0, nth)
        # A pile that won the game would never be held.
        wins = sum(faces) + sum(sum(cue.faces) for cue in cues) >= rules.target
        if faces and not (cues and wins):
            cues.append(ScriptedMove(faces))
    if not cues:
        return []
    safe = [Phrase.NO_SPLATS] * is_safe
    cues[0] = ScriptedMove(
        cues[0].faces, (Phrase.PICK if rules.pick_dice else Phrase.ROLL,), (Phrase.PILE_UP,)
    )
    if len(cues) == limit:
        cues[-1] = cues[-1]._replace(after=(Phrase.BANKED_FOR_YOU, *safe))
    return [*cues, ScriptedMove((), (Phrase.HOLD,), tuple(safe))]


def _meeting(rules: Rules, card: Card, is_first: bool) -> list[ScriptedMove]:
    """With something on the tower first, if there is to be a fall or a repeat."""
    for build_up in _build_ups(rules, card):
        if rolls := rolls_for(rules, card, sum(build_up)):
            fall = (
                (Phrase.TOWER_FALLS,) if is_first and card.then == "bust" else speech.effect(card)
            )
            warning = (Phrase.LOOK_OUT,) if is_first else ()
            meeting = ScriptedMove(rolls[0], warning, (*speech.cause(card, rolls[0]), *fall))
            return [ScriptedMove(build_up), meeting] if build_up else [meeting]
    return []


def _build_ups(rules: Rules, card: Card) -> Iterator[tuple[int, ...]]:
    """Yield rolls that could come before the card's own, the best first. The last is no roll."""
    if (card.loses or card.when == "repeat") and roll_limit(rules) != 1:
        # It must not win the game, and a wipe needs something in the bank as well.
        room = rules.target - 1 if card.effect.loses_the_bank else rules.target
        for rolls in _good_rolls(rules):
            yield from (
                roll for roll in rolls if rules.finish != "first" or _points(rules, roll) < room
            )
    yield ()
