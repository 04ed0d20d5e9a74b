"""This module words what the family is told when something can't be done, or has gone wrong."""

from pathlib import Path

from pig_game.engine.names import MAX_NAME
from pig_game.engine.rules import PLAYERS
from pig_game.engine.state import Scoreboard
from pig_game.storage.troubles import (
    Cause,
    NotSaving,
    Recovered,
    Refusal,
    Refused,
    SavingAgain,
    Trouble,
    Unreadable,
)
from pig_game.text.language import N_, _, ngettext
from pig_game.text.names import isolated
from pig_game.text.numbers import day_in_words

_NOT_SAVING = {
    Cause.DISK_FULL: N_("You can play, but Pig isn't saving: the disk is full."),
    Cause.LOCKED: N_(
        "You can play, but Pig isn't saving: another program has locked the saved games."
    ),
    Cause.CANNOT_WRITE: N_("You can play, but Pig isn't saving: it can't write to {folder}."),
    Cause.NEWER_FILE: N_(
        "You can play, but Pig isn't saving: the saved games belong to a newer version of Pig."
    ),
    Cause.NOT_UNDERSTOOD: N_(
        "You can play, but Pig isn't saving: it can't make sense of the saved games, "
        "so it has left them as they are."
    ),
}


def news_of(trouble: Trouble) -> str:
    """Tell the family what has happened to their saved data."""
    match trouble:
        case NotSaving(cause, folder):
            return _(_NOT_SAVING[cause]).format(folder=folder)
        case SavingAgain():
            return _("Pig is saving again.")
        case Recovered(damaged_file, backup_day):
            if backup_day is None:
                return _(
                    "The saved games were damaged, so Pig kept them as {file} and began afresh."
                ).format(file=damaged_file.name)
            return _(
                "The saved games were damaged, so Pig has gone back to its backup from {day}. "
                "The damaged file is kept as {file}."
            ).format(day=day_in_words(backup_day), file=damaged_file.name)
        case Unreadable.GAME:
            return _("One saved game is damaged, so Pig has left it alone.")
        case Unreadable.HOUSE_RULE:
            return _("One house rule is damaged, so Pig has left it alone.")
        case Unreadable.SOMETHING:
            return _("Pig can't read some of what is saved, so it has left that alone.")


def leaving(state: Scoreboard, begun: bool, saved: bool) -> str:
    """Say what becomes of a game if the players leave it as it stands."""
    if not begun:
        return _("Nobody has rolled yet, so nothing is lost.")
    if not saved:
        return _("Pig isn't saving just now, so it may be lost.")
    if state.winners:
        return _("This game has just ended, so there is nothing to continue. Its result is saved.")
    return _("It is saved. Its ticket, on the title screen, brings it back.")


def refusal(refused: Refused) -> str:
    """Say why the store refused a change."""
    names = [isolated(name) for name in refused.names]
    match refused.why:
        case Refusal.NO_TITLE:
            return _("Give your game a name first.")
        case Refusal.TITLE_TOO_LONG:
            return name_too_long()
        case Refusal.TITLE_TAKEN:
            message = _("There is already a game called {title}. Pick another name.")
            return message.format(title=names[0])
        case Refusal.NO_NAME:
            return _("A player needs a name.")
        case Refusal.HAVE_MET:
            message = _("{name} and {other_name} have played each other, so they need two names.")
            return message.format(name=names[0], other_name=names[1])
        case Refusal.NOT_SAVING:
            return _("Pig can't save just now, so nothing has changed.")


def out_of_range(label: str, allowed: range) -> str:
    """Say which numbers the field with this label accepts."""
    message = _("{label}: choose a number from {lowest} to {highest}.")
    return message.format(label=label, lowest=allowed[0], highest=allowed[-1])


def crashed(error: Exception, game_saved: bool, log: Path, logged: bool) -> str:
    """Apologise for a crash, and say where its details are."""
    sentences = [_("Sorry, Pig has had to stop.")]
    if game_saved:
        sentences.append(_("Your game is saved."))
    if logged:
        sentences.append(_("What went wrong is written in {file}").format(file=log))
    else:
        message = _("It could not write {file}. The error was: {error}")
        sentences.append(message.format(file=log, error=repr(error)))
    return " ".join(sentences)


def joins_in(name: str) -> str:
    return _("A game needs two, so {name} is playing.").format(name=isolated(name))


def name_taken(name: str) -> str:
    return _("There is already a {name}. Pick another name.").format(name=isolated(name))


def finish_the_sum(name: str) -> str:
    return _("Let {name} finish adding up first.").format(name=isolated(name))


def name_too_long() -> str:
    return ngettext(
        "A name can have up to {most} letter.", "A name can have up to {most} letters.", MAX_NAME
    ).format(most=MAX_NAME)


def none_to_continue() -> str:
    return _("Pig can find no unfinished game to continue.")


def playing_unsaved() -> str:
    return _("Pig can't save just now, so these rules have no card of their own.")


def keep_holding() -> str:
    return _("Hold down Enter, the mouse button or A until the ring is full.")


def table_is_full() -> str:
    most = PLAYERS[-1]
    message = ngettext("A game has up to {most} seat.", "A game has up to {most} seats.", most)
    return message.format(most=most)


def needs_two() -> str:
    return _("A game needs two players. Let a computer pig play instead.")


def just_ended() -> str:
    return _("This game has just ended.")


def no_voice_yet() -> str:
    # Translators: You may name your language, as in "French has no voice yet."
    return _("This language has no voice yet.")


def win_it_at_the_fair() -> str:
    return _("You can win that at the fair.")


def cannot_continue() -> str:
    return _("That game can't be continued.")


def forgetting() -> str:
    """Warn of what is lost when a player is forgotten."""
    return _(
        "Their pig, records and rosettes go for good. "
        "Pig's daily backups keep them until five newer ones have been made."
    )


def removing() -> str:
    """Warn of what is lost when a player is removed from the trophies."""
    return _(
        "Their records, rosettes and golden dice go for good. Everyone else keeps their own. "
        "Pig's daily backups keep them until five newer ones have been made."
    )
