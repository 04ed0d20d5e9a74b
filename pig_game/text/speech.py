"""This module builds the lines that the voice says, and turns a line into clips or a caption."""

from pig_game.engine.cards import Card
from pig_game.engine.events import Scored
from pig_game.engine.rules import SIDES, Rules
from pig_game.text.dares import DARE_WORDS, Dare
from pig_game.text.effects import EFFECT_WORDS
from pig_game.text.language import _
from pig_game.text.phrases import (
    CALL_WORDS,
    GETS_WORDS,
    MID_SENTENCE_PHRASES,
    PHRASE_WORDS,
    TURN_WORDS,
    WIN_WORDS,
)
from pig_game.text.phrases import Line as Line
from pig_game.text.phrases import Phrase as Phrase
from pig_game.text.spoken_names import NAME_WORDS
from pig_game.text.spoken_numbers import clips_of_number, number_words

_MOST_DICE_IN_A_SPOKEN_SUM = 3

_FACES_BY_CLIP = {f"rolled-{face}": face for face in range(1, max(SIDES) + 1)}
_WORDS_BY_CLIP = {
    **{phrase.value: words for phrase, words in PHRASE_WORDS.items()},
    **{f"turn-{colour}": words for colour, words in TURN_WORDS.items()},
    **{f"call-{colour}": words for colour, words in CALL_WORDS.items()},
    **{f"wins-{colour}": words for colour, words in WIN_WORDS.items()},
    **{f"gets-{colour}": words for colour, words in GETS_WORDS.items()},
    **{dare.value: words for dare, words in DARE_WORDS.items()},
    **NAME_WORDS,
}


def turn_of(colour: str) -> Line:
    """Say that it is the turn of the player with this colour."""
    return (f"turn-{colour}",)


def call(colour: str) -> Line:
    """Say that what follows is for the player with this colour."""
    return (f"call-{colour}",)


def wins(colour: str) -> Line:
    """Say that the player with this colour has won."""
    return (f"wins-{colour}",)


def gets(colour: str, points: int) -> Line:
    """Say what the turn of the player with this colour came to."""
    return (f"gets-{colour}", points or Phrase.NO_POINTS)


def dare(chosen: Dare) -> Line:
    """Ask for a dare to be done."""
    return (chosen.value,)


def roll(faces: tuple[int, ...]) -> Line:
    """Say what one or two dice show. The line is empty for more."""
    match faces:
        case (face,):
            return rolled(face)
        case (first, second):
            return (Phrase.YOU_GOT, first, Phrase.AND, second)
    return ()


def rolled(face: int) -> Line:
    """Say which face came up.

    Each face has a whole clip, because a number joined on to the end is misheard.
    """
    return (f"rolled-{face}",)


def cause(card: Card, faces: tuple[int, ...]) -> Line:
    """Say what it was about a roll that made a card apply."""
    match card.when:
        case "any":
            return rolled(next(face for face in faces if face in card.numbers))
        case "total":
            return (Phrase.TOTAL_IS, sum(faces))
        case "double":
            return (Phrase.DOUBLE,)
        case "repeat":
            return (Phrase.SAME_AGAIN,)


def effect(card: Card) -> Line:
    """Say what a card does. The line is empty for a card that changes nothing."""
    return _with_any_forced_roll(EFFECT_WORDS[card.then].spoken(card), card)


def effect_on(scored: Scored, card: Card) -> Line:
    """Say what a card did to a roll that scored, which may have found nothing to take."""
    if scored.takes_away and not scored.points:
        return _with_any_forced_roll((Phrase.NOTHING_TO_PECK,), card)
    if scored.robbed is not None and not scored.extra:
        return _with_any_forced_roll((Phrase.NOTHING_TO_STEAL,), card)
    return effect(card)


def _with_any_forced_roll(line: Line, card: Card) -> Line:
    return (*line, Phrase.ROLL_AGAIN) if card.again else line


def question(scored: Scored, faces: tuple[int, ...]) -> Line:
    """Ask the sum that a roll makes, in a form that does not give its answer away."""
    if scored.takes_away:
        return (Phrase.WHAT_IS, scored.before, Phrase.TAKE_AWAY, -scored.points)
    only_the_dice = not scored.before and not scored.extra
    terms: list[str | int]
    if scored.bonus:
        terms = [scored.points]
    elif scored.multiplier > 1:
        return _product_question(scored, faces)
    elif only_the_dice and (len(faces) == 1 or len(faces) > _MOST_DICE_IN_A_SPOKEN_SUM):
        return (Phrase.COUNT_THE_DICE,)
    elif len(faces) > _MOST_DICE_IN_A_SPOKEN_SUM:
        terms = [Phrase.ALL_THE_DICE]
    else:
        terms = list(faces)
    if scored.before:
        terms.insert(0, scored.before)
    if scored.extra:
        terms.append(scored.extra)
    line: Line = (Phrase.WHAT_IS, terms[0])
    for term in terms[1:]:
        line += (Phrase.PLUS, term)
    return line


def _product_question(scored: Scored, faces: tuple[int, ...]) -> Line:
    """Ask a sum with its product first, so that working from left to right gives the answer."""
    line = (Phrase.WHAT_IS, sum(faces), Phrase.TIMES, scored.multiplier)
    if scored.before:
        return (*line, Phrase.PLUS, scored.before)
    return line


def owl_picks(dice: int) -> Line:
    """Say how many dice the owl would roll."""
    if dice == 1:
        return (Phrase.OWL_TRY, Phrase.ONE_DIE)
    return (Phrase.OWL_TRY, dice, Phrase.DICE)


def finish(rules: Rules) -> Line:
    """Say how a game is won."""
    if rules.finish == "first":
        return (Phrase.FIRST_TO, rules.target, Phrase.WINS)
    if rules.finish == "equal-turns":
        return (Phrase.EQUAL_TURNS,)
    if rules.rounds == 1:
        return (Phrase.AFTER, Phrase.ONE_ROUND)
    return (Phrase.AFTER, rules.rounds, Phrase.ROUNDS)


def written(line: Line) -> str:
    """Write a line as a caption, with a full stop where a new sentence follows a number."""
    words: list[str] = []
    follows_a_number = False
    for part in line:
        if isinstance(part, int):
            if follows_a_number:
                words[-1] += ","
            words.append(str(part))
        else:
            if follows_a_number and part not in MID_SENTENCE_PHRASES:
                words[-1] += "."
            words.append(words_of(part))
        follows_a_number = isinstance(part, int)
    return " ".join(words)


def clips_in(line: Line) -> list[str]:
    """Return the keys of the clips that say a line, in order."""
    clips = []
    for part in line:
        if isinstance(part, int):
            clips.extend(clips_of_number(part))
        elif isinstance(part, Phrase):
            clips.append(part.value)
        else:
            clips.append(part)
    return clips


def every_clip() -> list[str]:
    """Return the key of every clip that the voice needs. A number's key is its digits."""
    return [*number_words(), *_WORDS_BY_CLIP, *_FACES_BY_CLIP]


def words_of(clip: str) -> str:
    """Return what the clip with this key says."""
    if clip in _FACES_BY_CLIP:
        # Translators: Spoken when a die shows this face. In English "rolled a one" is misheard.
        return _("You got the number {face}.").format(face=_FACES_BY_CLIP[clip])
    if clip in _WORDS_BY_CLIP:
        return _(_WORDS_BY_CLIP[clip])
    return number_words()[clip]
