"""What the family is told when something can't be done, or has gone wrong."""

from pathlib import Path

from pig_game.engine.names import MAX_NAME
from pig_game.engine.state import State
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
from pig_game.text.language import _
from pig_game.text.names import isolated

_COPIES_KEEP_THEM = "Pig's daily backups keep them until five newer ones have been made."

_NOT_SAVING = {
    Cause.DISK_FULL: "You can play, but Pig isn't saving: the disk is full.",
    Cause.LOCKED: "You can play, but Pig isn't saving: another program has locked the saved games.",
    Cause.CANNOT_WRITE: "You can play, but Pig isn't saving: it can't write to {folder}.",
    Cause.NEWER_FILE: (
        "You can play, but Pig isn't saving: the saved games belong to a newer version of Pig."
    ),
    Cause.NOT_UNDERSTOOD: (
        "You can play, but Pig isn't saving: it can't make sense of the saved games, "
        "so it has left them as they are."
    ),
}
_REFUSALS = {
    Refusal.NO_TITLE: "Give your game a name first.",
    Refusal.TITLE_TOO_LONG: f"A name can have up to {MAX_NAME} letters.",
    Refusal.TITLE_TAKEN: "There is already a game called {0}. Pick another name.",
    Refusal.NO_NAME: "A player needs a name.",
    Refusal.HAVE_MET: "{0} and {1} have played each other, so they need two names.",
    Refusal.NOT_SAVING: "Pig can't save just now, so nothing has changed.",
}


def news_of(trouble: Trouble) -> str:
    match trouble:
        case NotSaving(cause, folder):
            return _NOT_SAVING[cause].format(folder=folder)
        case SavingAgain():
            return "Pig is saving again."
        case Recovered(kept, day):
            if day is None:
                return (
                    f"The saved games were damaged, so Pig kept them as {kept.name} "
                    "and began afresh."
                )
            return (
                "The saved games were damaged, so Pig has gone back to its backup from "
                f"{day.day} {day:%B %Y}. The damaged file is kept as {kept.name}."
            )
        case Unreadable.GAME:
            return "One saved game is damaged, so Pig has left it alone."
        case Unreadable.HOUSE_RULE:
            return "One house rule is damaged, so Pig has left it alone."
        case Unreadable.SOMETHING:
            return "Pig can't read some of what is saved, so it has left that alone."


def leaving(state: State, begun: bool, saved: bool) -> str:
    """What becomes of a game that is left now."""
    if not begun:
        return "Nobody has rolled yet, so nothing is lost."
    if not saved:
        return "Pig isn't saving just now, so it may be lost."
    if state.winner is not None:
        return "This game has just ended, so there is nothing to continue. Its result is saved."
    return "It is saved. Its ticket, on the title screen, brings it back."


def refusal(refused: Refused) -> str:
    return _REFUSALS[refused.why].format(*map(isolated, refused.names))


def out_of_range(label: str, allowed: range) -> str:
    return f"{label}: choose a number from {allowed[0]} to {allowed[-1]}."


def crashed(error: Exception, game_saved: bool, log: Path, logged: bool) -> str:
    sentences = ["Sorry, Pig has had to stop."]
    if game_saved:
        sentences.append("Your game is saved.")
    if logged:
        sentences.append(f"What went wrong is written in {log}")
    else:
        sentences.append(f"It could not write {log}. The error was: {error!r}")
    return " ".join(sentences)


def joins_in(name: str) -> str:
    return f"A game needs two, so {isolated(name)} is playing."


def name_taken(name: str) -> str:
    return f"There is already a {isolated(name)}. Pick another name."


def finish_the_sum(name: str) -> str:
    return f"Let {isolated(name)} finish adding up first."


def name_too_long() -> str:
    return f"A name can have up to {MAX_NAME} letters."


def none_to_continue() -> str:
    return _("Pig can find no unfinished game to continue.")


def playing_unsaved() -> str:
    return _("Pig can't save just now, so these rules have no card of their own.")


def keep_holding() -> str:
    return _("Hold down Enter, the mouse button or A until the ring is full.")


def table_is_full() -> str:
    return _("A game has up to 8 seats.")


def needs_two() -> str:
    return _("A game needs two players. Let a computer pig play instead.")


def just_ended() -> str:
    return _("This game has just ended.")


def win_it_at_the_fair() -> str:
    return _("You can win that at the fair.")


def cannot_continue() -> str:
    return _("That game can't be continued.")


def forgetting() -> str:
    return f"Their pig, records and rosettes go for good. {_COPIES_KEEP_THEM}"


def removing() -> str:
    return (
        "Their records, rosettes and golden dice go for good. Everyone else keeps their own. "
        f"{_COPIES_KEEP_THEM}"
    )
