"""This module words what is said at the fair."""

from pig_game.engine.rules import Rules
from pig_game.engine.state import State
from pig_game.strategy.plan import HOLD
from pig_game.strategy.review import JudgedMove
from pig_game.text.language import _, ngettext
from pig_game.text.names import isolated


def at_the_fair(name: str) -> str:
    return _("{name} at the Fair").format(name=isolated(name))


def head_start(yours: int, rival: str, theirs: int) -> str:
    """Say who has a head start at a stall, and how big it is."""
    if theirs:
        return _("{name} starts on {points}").format(name=isolated(rival), points=theirs)
    if yours:
        return _("You start on {points}").format(points=yours)
    return _("No head start")


def one_choice(rules: Rules, judged: JudgedMove, is_slip: bool) -> str:
    """Say how the game stood, what the player chose, and what the owl makes of it."""
    sentences = [_position(judged.step.before)]
    if is_slip:
        sentences += [_you_chose(rules, judged.move), _owl_would(rules, judged.best_move)]
    elif judged.move == judged.best_move:
        sentences.append(_owl_agrees(rules, judged.move))
    else:
        sentences += [_you_chose(rules, judged.move), _("That was a close call.")]
    return " ".join(sentences)


def _position(state: State) -> str:
    """Say what the player and the rival had in the bank, and what was at stake."""
    yours, theirs = state.scores
    if state.turn_total:
        message = _("You had {yours} to their {theirs}, and {stake} on the tower.")
    else:
        message = _("You had {yours} to their {theirs}.")
    return message.format(yours=yours, theirs=theirs, stake=state.turn_total)


def _you_chose(rules: Rules, move: int) -> str:
    if move == HOLD:
        return _("You chose to hold.")
    if not rules.pick_dice:
        return _("You chose to roll.")
    message = ngettext("You chose to roll {dice} die.", "You chose to roll {dice} dice.", move)
    return message.format(dice=move)


def _owl_would(rules: Rules, move: int) -> str:
    if move == HOLD:
        return _("I would hold.")
    if not rules.pick_dice:
        return _("I would roll.")
    return ngettext("I would roll {dice} die.", "I would roll {dice} dice.", move).format(dice=move)


def _owl_agrees(rules: Rules, move: int) -> str:
    if move == HOLD:
        return _("You chose to hold, and so would I.")
    if not rules.pick_dice:
        return _("You chose to roll, and so would I.")
    return ngettext(
        "You chose to roll {dice} die, and so would I.",
        "You chose to roll {dice} dice, and so would I.",
        move,
    ).format(dice=move)


def still_shut() -> str:
    return _("Win any rosette at the stall before, and this one opens.")


def side_road_shut() -> str:
    return _("Win any rosette at the third stall, and the side road opens.")


def family_game(title: str) -> str:
    """Say what playing a stall's rules with the family means."""
    message = _("Everyone plays {title} at the table. Family games win no rosettes.")
    return message.format(title=title)


def choose_well() -> str:
    return _("Choose well with no owl")


def win_the_game() -> str:
    # Translators: What to do to earn a rosette: win the game.
    return _("Win")


def wins_this_time(name: str) -> str:
    """Say that the host has beaten the player."""
    return _("{name} wins this time").format(name=isolated(name))


def owl_was_on() -> str:
    return _("The owl was helping")


def be_bold() -> str:
    return _("Holding too soon has a price too. Sometimes it pays to dare.")


def be_careful() -> str:
    return _("Points are only safe once they are in the bank.")


def more_dice() -> str:
    return _("When you need more points, throw more dice.")


def fewer_dice() -> str:
    return _("When a few points will do, fewer dice are safer.")


def no_choices() -> str:
    return _("The dice made every choice for you that time.")
