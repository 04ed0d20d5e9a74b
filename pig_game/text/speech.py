"""All that the voice can say. A line is a row of phrases and numbers, and each phrase is a clip."""

import re
from collections.abc import Iterator
from enum import Enum

from pig_game.engine.cards import Card
from pig_game.engine.events import Scored
from pig_game.engine.rules import SIDES, Rules
from pig_game.engine.seats import COLOURS
from pig_game.text.spoken_names import all_names

Line = tuple[str | int, ...]

_THOUSANDS = ((10**9, "billion"), (10**6, "million"), (1000, "thousand"))
_MOST_ADDED = 3  # dice in a spoken sum


class Phrase(str, Enum):
    # What a roll did
    TOTAL_IS = "The total is"
    DOUBLE = "It's a double!"
    SAME_AGAIN = "The same number again!"
    SPLAT = "Oh no! Down in the mud!"  # "splat" is misheard over the sound of one
    WIPE = "Oh no! The bank is broken!"
    SAVED = "The life saver keeps your points."
    BONUS = "You get a bonus!"
    COUNTS = "That counts"
    TIMES = "times"
    ROLL_AGAIN = "You must roll again."
    IN_THE_BANK = "in the bank."
    LAST_ROUND = "This is the last round!"
    # Add it up
    WHAT_IS = "What is"
    PLUS = "plus"
    COUNT_THE_DICE = "How many do the dice show?"
    ALL_THE_DICE = "all the dice"
    TRY_AGAIN = "Try again."
    ANSWER_IS = "The answer is"
    RIGHT = "That's right!"
    # The owl
    OWL_ROLL = "The owl says keep rolling."
    OWL_HOLD = "The owl says hold."
    OWL_CLOSE = "The owl says it's a close call."
    OWL_TRY = "The owl says try"
    DICE = "dice"
    ONE_DIE = "just one die."
    # The hoof
    NOW_ROLL = "Now roll the dice!"
    ENTER_DICE = "Throw your dice, and press what you see."
    NOW_HOLD = "Now hold, to keep your points."
    FIRST_SPLAT = "You fell in the mud! Points in your bank are safe."
    FIRST_WIPE = "That broke your bank! You can fill it up again."
    # The show
    ROLL = "Roll the dice."
    PICK = "Pick your dice, and roll them."
    PILE_UP = "Your points pile up."
    HOLD = "Hold, to put them in the bank."
    BANKED_FOR_YOU = "They go straight into the bank."
    LOOK_OUT = "But look out!"
    TOWER_FALLS = "Splat! The tower falls, and your turn is over."
    NO_SPLATS = "Nothing can go wrong in this game."
    FIRST_TO = "The first to reach"
    WINS = "is the winner!"
    EQUAL_TURNS = "Everyone has their turn, and then the most points wins."
    AFTER = "The most points wins, after"
    ROUNDS = "turns each."
    ONE_ROUND = "just one round."


def turn_of(colour: str) -> Line:
    return (f"It's the {colour} player's turn.",)


def wins(colour: str) -> Line:
    return (f"The {colour} player wins!",)


def rolled(face: int) -> Line:
    """One clip for each face, since joins are misheard. So are "rolled" and "a one"."""
    return (f"You got the number {face}.",)


def cause(card: Card, faces: tuple[int, ...]) -> Line:
    """What it was about the roll that made the card apply."""
    if card.when == "any":
        return rolled(next(face for face in faces if face in card.numbers))
    if card.when == "total":
        return Phrase.TOTAL_IS, sum(faces)
    return (Phrase.DOUBLE if card.when == "double" else Phrase.SAME_AGAIN,)


def effect(card: Card) -> Line:
    if card.loses:
        return (Phrase.WIPE if card.effect.loses_the_bank else Phrase.SPLAT,)
    counts: Line = (
        (Phrase.COUNTS, card.amount, Phrase.TIMES)
        if card.then == "times" and card.amount > 1
        else ()
    )
    return (*counts, *[Phrase.BONUS] * (card.then == "bonus"), *[Phrase.ROLL_AGAIN] * card.again)


def question(scored: Scored, faces: tuple[int, ...]) -> Line:
    """It never contains its own answer."""
    dice: Line = (Phrase.ALL_THE_DICE,)
    if scored.bonus:
        dice = (scored.points,)
    elif len(faces) == 1 and not scored.before and scored.multiplier == 1:
        return (Phrase.COUNT_THE_DICE,)
    elif scored.multiplier > 1:
        # The product comes first, so that working from left to right gives the answer.
        after: Line = (Phrase.PLUS, scored.before) if scored.before else ()
        return (Phrase.WHAT_IS, sum(faces), Phrase.TIMES, scored.multiplier, *after)
    elif len(faces) <= _MOST_ADDED:
        dice = tuple(part for face in faces for part in (Phrase.PLUS, face))[1:]
    elif not scored.before:
        return (Phrase.COUNT_THE_DICE,)
    before: Line = (scored.before, Phrase.PLUS) if scored.before else ()
    return (Phrase.WHAT_IS, *before, *dice)


def owl_picks(dice: int) -> Line:
    return (Phrase.OWL_TRY, Phrase.ONE_DIE) if dice == 1 else (Phrase.OWL_TRY, dice, Phrase.DICE)


def finish(rules: Rules) -> Line:
    if rules.finish == "first":
        return Phrase.FIRST_TO, rules.target, Phrase.WINS
    if rules.finish == "equal-turns":
        return (Phrase.EQUAL_TURNS,)
    if rules.rounds == 1:
        return Phrase.AFTER, Phrase.ONE_ROUND
    return Phrase.AFTER, rules.rounds, Phrase.ROUNDS


def written(line: Line) -> str:
    """As a caption has it. A number that ends a sentence gets its full stop."""
    parts = [part.value if isinstance(part, Phrase) else str(part) for part in line]
    return re.sub(r"(\d) (?=[A-Z])", r"\1. ", " ".join(parts))


def phrases_in(line: Line) -> list[str]:
    return [
        phrase
        for part in line
        for phrase in (_number(part) if isinstance(part, int) else [written((part,))])
    ]


def every_phrase() -> Iterator[str]:
    yield from map(str, (*range(100), *range(100, 1000, 100)))
    yield from (word for _, word in _THOUSANDS)
    yield from (phrase.value for phrase in Phrase)
    yield from (written(line(colour)) for colour in COLOURS for line in (turn_of, wins))
    yield from (written(rolled(face + 1)) for face in range(max(SIDES)))
    yield from all_names()


def file_of(phrase: str) -> str:
    return "-".join(re.findall(r"\w+", phrase.lower().replace("'", ""))) + ".ogg"


def _number(number: int) -> list[str]:
    for size, word in _THOUSANDS:
        if number >= size:
            return [
                *_number(number // size),
                word,
                *(_number(number % size) if number % size else ()),
            ]
    return [str(part) for part in (number - number % 100, number % 100) if part] or ["0"]
