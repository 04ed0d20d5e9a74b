"""This module writes the script in which two pigs act out how to play by any rules."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pig_game.engine.cards import Card
from pig_game.engine.deck import deciding_card
from pig_game.engine.game import Game
from pig_game.engine.rules import Rules, roll_limit
from pig_game.engine.seats import Seat, Setup
from pig_game.engine.state import can_hold
from pig_game.strategy.examples import rolls_for
from pig_game.strategy.odds import cards_in_play
from pig_game.text import speech
from pig_game.text.names import colour_name
from pig_game.text.speech import Line, Phrase

_ACTOR_COLOURS = ("red", "blue")
_ROLLS_IN_A_PILE = 3
_NO_SCORES = (0, 0)

_Faces = tuple[int, ...]


class ScriptedMove(NamedTuple):
    """A scripted move has lines to say before and after it. One with no `faces` is a hold."""

    faces: _Faces
    before: Line = ()
    after: Line = ()


class Act(NamedTuple):
    """An act is one turn, in a game of its own so that a win does not end the tutorial."""

    setup: Setup
    moves: tuple[ScriptedMove, ...]


def script(rules: Rules) -> list[Act]:
    """Return acts that show a hold, a splat, each other card, any rescues and the finish."""
    cards = _cards_to_show(rules)
    splat = next((card for card in cards if card.loses), None)
    writer = _ActWriter()
    writer.add(rules, _pile_up_and_hold(rules, has_splats=splat is not None))

    without_rescues = replace(rules, life_savers=0, second_chance=False)
    if splat:
        writer.add_card(without_rescues, splat, is_first_splat=True)
    for card in cards:
        if card != splat:
            writer.add_card(without_rescues, card, is_first_splat=False)
    if splat and rules.life_savers:
        writer.add(rules, _rescue(rules, splat))
    if rules.second_chance:
        writer.add(rules, _second_chance(rules, cards))

    winning_roll = good_roll(rules)
    if rules.finish == "first" and winning_roll:
        win = ScriptedMove(winning_roll, after=speech.finish(rules))
        writer.add(rules, [win], scores=(rules.target - 1, rules.target - 1))
    return writer.acts or [Act(Setup("", rules, _actors(_NO_SCORES), first=0), ())]


class _ActWriter:
    """A writer collects acts. The pigs take turns, and keep their scores from act to act."""

    def __init__(self) -> None:
        self.acts: list[Act] = []
        self._scores: tuple[int, ...] = _NO_SCORES

    @property
    def _actor(self) -> int:
        """This is the seat of the pig who plays the next act."""
        return len(self.acts) % 2

    def add(
        self, rules: Rules, moves: list[ScriptedMove], scores: tuple[int, ...] | None = None
    ) -> None:
        """Add an act with as many of the moves as fit in a turn, unless none does."""
        # Nobody may reach the target before the act's last move.
        points_before_last = sum(_points(rules, move.faces) for move in moves[:-1])
        highest = max(0, rules.target - 1 - points_before_last)
        head_starts = tuple(min(score, highest) for score in scores or self._scores)
        setup = Setup("", rules, _actors(head_starts), first=self._actor)
        game = setup.start()
        played = _play_one_turn(game, moves)
        if played:
            self.acts.append(Act(setup, played))
            self._scores = game.state.scores if game.state.winner is None else _NO_SCORES

    def add_card(self, rules: Rules, card: Card, is_first_splat: bool) -> None:
        """Add an act that shows a card, with something in any bank that the card takes from."""
        scores = self._scores
        if card.effect.steals or card.effect.swaps_banks:
            behind, ahead = rules.target // 10, max(1, rules.target // 2)
            scores = (ahead, behind) if self._actor else (behind, ahead)
        if card.effect.loses_the_bank:
            scores = tuple(max(score, rules.target // 4, 1) for score in scores)
        self.add(rules, _moves_showing(rules, card, is_first_splat), scores)


def _actors(head_starts: tuple[int, ...]) -> tuple[Seat, ...]:
    return tuple(
        Seat(colour_name(colour), colour, head_start=head_start)
        for colour, head_start in zip(_ACTOR_COLOURS, head_starts, strict=True)
    )


def _cards_to_show(rules: Rules) -> list[Card]:
    """Return the cards that need explaining. Plain splats come first, and then single faces."""
    # A card that only scores the sum looks like any other roll, so there is nothing to say.
    cards = [card for card in cards_in_play(rules) if speech.effect(card)]
    return sorted(cards, key=lambda card: (not _loses_only_the_turn(card), card.when != "any"))


def _loses_only_the_turn(card: Card) -> bool:
    effect = card.effect
    return effect.loses_the_turn and not (effect.loses_the_bank or effect.loses_the_next_turn)


def _play_one_turn(game: Game, moves: list[ScriptedMove]) -> tuple[ScriptedMove, ...]:
    """Play the moves until the turn ends, and return those that were played."""
    actor = game.state.current
    played = []
    for move in moves:
        if game.state.winner is not None or game.state.current != actor:
            break
        if move.faces:
            game.roll(move.faces)
        elif can_hold(game.state):
            game.hold()
        else:
            break
        played.append(move)
    return tuple(played)


def _pile_up_and_hold(rules: Rules, has_splats: bool) -> list[ScriptedMove]:
    """Return the moves of a turn in which a few good rolls are banked."""
    moves = [ScriptedMove(faces) for faces in _rolls_of_a_pile(rules)]
    if not moves:
        return []
    how_to_roll = Phrase.PICK if rules.pick_dice else Phrase.ROLL
    moves[0] = moves[0]._replace(before=(how_to_roll,), after=(Phrase.PILE_UP,))
    reassurance: Line = () if has_splats else (Phrase.NO_SPLATS,)
    if len(moves) == roll_limit(rules):
        moves[-1] = moves[-1]._replace(after=(Phrase.BANKED_FOR_YOU, *reassurance))
    return [*moves, ScriptedMove((), before=(Phrase.HOLD,), after=reassurance)]


def _rolls_of_a_pile(rules: Rules) -> list[_Faces]:
    """Return a few good rolls that can follow each other in one turn."""
    most_rolls = min(_ROLLS_IN_A_PILE, roll_limit(rules) or _ROLLS_IN_A_PILE)
    rolls: list[_Faces] = []
    total = 0
    for number in range(most_rolls):
        last_sum = sum(rolls[-1]) if rolls else 0
        faces = good_roll(rules, last_sum, number)
        # A pile that won the game would never be held.
        would_win = total + sum(faces) >= rules.target
        if not faces or (rolls and would_win):
            continue
        rolls.append(faces)
        total += sum(faces)
    return rolls


def _moves_showing(rules: Rules, card: Card, is_first_splat: bool) -> list[ScriptedMove]:
    """Return a roll that the card decides, after a good roll if the card needs one."""
    warning: Line = (Phrase.LOOK_OUT,) if is_first_splat else ()
    effect = speech.effect(card)
    if is_first_splat and _loses_only_the_turn(card):
        effect = (Phrase.TOWER_FALLS,)
    for build_up in _build_ups(rules, card):
        if rolls := rolls_for(rules, card, sum(build_up)):
            faces = rolls[0]
            move = ScriptedMove(faces, before=warning, after=(*speech.cause(card, faces), *effect))
            return [ScriptedMove(build_up), move] if build_up else [move]
    return []


def _rescue(rules: Rules, splat: Card) -> list[ScriptedMove]:
    """Return the moves in which a life saver stops a splat, or none if nothing can be at stake."""
    moves = _moves_showing(rules, splat, is_first_splat=False)
    if len(moves) < 2:
        return []
    build_up, fall = moves
    return [build_up, fall._replace(after=(Phrase.SAVED,))]


def _second_chance(rules: Rules, cards: list[Card]) -> list[ScriptedMove]:
    """Return a first roll that would be a splat, or no move if none can be."""
    for card in cards:
        if card.loses and (rolls := rolls_for(rules, card)):
            explanation = (*speech.cause(card, rolls[0]), Phrase.SECOND_CHANCE)
            return [ScriptedMove(rolls[0], after=explanation)]
    return []


def _build_ups(rules: Rules, card: Card) -> Iterator[_Faces]:
    """Yield rolls that could come before the card's own, the best first. The last is no roll."""
    needs_one = not card.effect.scores or card.when == "repeat"
    if needs_one and roll_limit(rules) != 1:
        # It must not win the game, and a wipe needs something in the bank as well.
        room = rules.target - 1 if card.effect.loses_the_bank else rules.target
        for rolls in (*_groups_of_good_rolls(rules), *_rolls_to_repeat(rules, card)):
            for faces in rolls:
                if rules.finish != "first" or _points(rules, faces) < room:
                    yield faces
    yield ()


def _rolls_to_repeat(rules: Rules, card: Card) -> list[tuple[_Faces, ...]]:
    """Return good rolls with each sum that a repeat card names, which samples may all miss."""
    sums = card.numbers if card.when == "repeat" else ()
    rolls = [faces for total in sums for faces in rolls_for(rules, card, total)]
    first_cards = [deciding_card(rules, faces) for faces in rolls]
    pairs = zip(rolls, first_cards, strict=True)
    return [(faces,) for faces, first in pairs if first is None or first.effect.scores]


def good_roll(rules: Rules, last_sum: int = 0, number: int = 0) -> _Faces:
    """Return a roll that loses nothing, or no faces if there is none. `number` varies it."""
    for rolls in _groups_of_good_rolls(rules, last_sum):
        if rolls:
            return rolls[number % len(rolls)]
    return ()


def _groups_of_good_rolls(rules: Rules, last_sum: int = 0) -> Iterator[tuple[_Faces, ...]]:
    """Yield the rolls that no card decides, and then those of each card that loses nothing."""
    yield rolls_for(rules, None, last_sum)
    harmless = [card for card in cards_in_play(rules) if card.effect.scores]
    # Those that force another roll come last, since the turn could not be held after them.
    for card in sorted(harmless, key=lambda card: card.again):
        yield rolls_for(rules, card, last_sum)


def _points(rules: Rules, faces: _Faces) -> int:
    card = deciding_card(rules, faces)
    return card.points(sum(faces)) if card else sum(faces)
