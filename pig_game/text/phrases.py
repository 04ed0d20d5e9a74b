"""This module lists the voice's fixed phrases, and their words.

Each phrase is one recorded clip. A line is a row of clips and numbers that are played in turn.
"""

from enum import Enum

from pig_game.text.language import N_

# Each part of a line is a clip's key, such as a `Phrase`, or a number.
Line = tuple[str | int, ...]


class Phrase(str, Enum):
    """A phrase is a clip with fixed words. Its value is the key that names the clip's file."""

    # These say what a roll did.
    YOU_GOT = "you-got"
    AND = "and"
    THAT_MAKES = "that-makes"
    TOTAL_IS = "total-is"
    DOUBLE = "double"
    SAME_AGAIN = "same-again"
    SPLAT = "splat"
    WIPE = "wipe"
    SAVED = "saved"
    BONUS = "bonus"
    MISS = "miss"
    MINUS = "minus"
    EXTRA = "extra"
    STEAL = "steal"
    SWAP = "swap"
    DARE = "dare"
    NOTHING_TO_PECK = "nothing-to-peck"
    NOTHING_TO_STEAL = "nothing-to-steal"
    SECOND_CHANCE = "second-chance"
    ASLEEP = "asleep"
    COUNTS = "counts"
    TIMES = "times"
    ROLL_AGAIN = "roll-again"
    IN_THE_BANK = "in-the-bank"
    LAST_ROUND = "last-round"
    # These say what a rival did.
    NO_POINTS = "no-points"
    ROBBED = "robbed"
    SWAPPED = "swapped"
    # These are for Add it up.
    WHAT_IS = "what-is"
    PLUS = "plus"
    TAKE_AWAY = "take-away"
    COUNT_THE_DICE = "count-the-dice"
    ALL_THE_DICE = "all-the-dice"
    TRY_AGAIN = "try-again"
    ANSWER_IS = "answer-is"
    RIGHT = "right"
    # These give the owl's advice.
    OWL_ROLL = "owl-roll"
    OWL_HOLD = "owl-hold"
    OWL_CLOSE = "owl-close"
    OWL_TRY = "owl-try"
    DICE = "dice"
    ONE_DIE = "one-die"
    # These go with the pointing hoof.
    NOW_ROLL = "now-roll"
    ENTER_DICE = "enter-dice"
    NOW_HOLD = "now-hold"
    FIRST_SPLAT = "first-splat"
    FIRST_WIPE = "first-wipe"
    # These are for How to play.
    ROLL = "roll"
    PICK = "pick"
    PILE_UP = "pile-up"
    HOLD = "hold"
    BANKED_FOR_YOU = "banked-for-you"
    LOOK_OUT = "look-out"
    TOWER_FALLS = "tower-falls"
    NO_SPLATS = "no-splats"
    FIRST_TO = "first-to"
    WINS = "wins"
    EQUAL_TURNS = "equal-turns"
    AFTER = "after"
    ROUNDS = "rounds"
    ONE_ROUND = "one-round"
    # These read out Today's rules.
    TODAYS_RULES = "todays-rules"
    IF_NUMBER = "if-number"
    IF_THESE = "if-these"
    IF_DOUBLE = "if-double"
    IF_TOTAL = "if-total"
    IF_SAME = "if-same"
    TWICE = "twice"
    MOST_ROLLS = "most-rolls"
    FIRST_ROLL_IS_SAFE = "first-roll-is-safe"
    # These are for All together.
    YOUR_KEY = "your-key"
    ROLL_TOGETHER = "roll-together"
    HOLD_TOGETHER = "hold-together"
    SHARED_WIN = "shared-win"
    # These are parts of large numbers.
    THOUSAND = "thousand"
    MILLION = "million"
    BILLION = "billion"


PHRASE_WORDS = {
    # Translators: Spoken about two dice, as in "You got" "3" "and" "4".
    Phrase.YOU_GOT: N_("You got"),
    # Translators: Spoken between the faces of two dice.
    Phrase.AND: N_("and"),
    # Translators: Spoken before the points that a turn has so far.
    Phrase.THAT_MAKES: N_("That makes"),
    # Translators: Spoken before a number.
    Phrase.TOTAL_IS: N_("The total is"),
    Phrase.DOUBLE: N_("It's a double!"),
    Phrase.SAME_AGAIN: N_("The same number again!"),
    # The word "splat" is misheard over the sound of one.
    Phrase.SPLAT: N_("Oh no! Down in the mud!"),
    Phrase.WIPE: N_("Oh no! The bank is broken!"),
    Phrase.SAVED: N_("The life saver keeps your points."),
    Phrase.BONUS: N_("You get a bonus!"),
    Phrase.MISS: N_("Down in the mud, and you miss a turn!"),
    Phrase.MINUS: N_("A hungry hen takes some points!"),
    Phrase.EXTRA: N_("You get extra points!"),
    Phrase.STEAL: N_("You take points from the leader!"),
    Phrase.SWAP: N_("You swap banks with the leader!"),
    Phrase.DARE: N_("Time to be silly!"),
    Phrase.NOTHING_TO_PECK: N_("The hen finds nothing to eat."),
    Phrase.NOTHING_TO_STEAL: N_("There is nothing to take from the leader."),
    Phrase.SECOND_CHANCE: N_("That was close! You get a second chance."),
    Phrase.ASLEEP: N_("Fast asleep! On to the next player."),
    # Translators: Spoken, as in "That counts" "2" "times".
    Phrase.COUNTS: N_("That counts"),
    # Translators: Spoken, as in "That counts" "2" "times" and in "What is" "8" "times" "2".
    Phrase.TIMES: N_("times"),
    Phrase.ROLL_AGAIN: N_("You must roll again."),
    # Translators: Spoken after a number of points.
    Phrase.IN_THE_BANK: N_("in the bank."),
    Phrase.LAST_ROUND: N_("This is the last round!"),
    # Translators: Spoken after "The red player gets".
    Phrase.NO_POINTS: N_("no points this time."),
    Phrase.ROBBED: N_("A robber takes some of your points!"),
    Phrase.SWAPPED: N_("Someone swapped banks with you!"),
    # Translators: Spoken, as in "What is" "5" "plus" "4".
    Phrase.WHAT_IS: N_("What is"),
    # Translators: Spoken between two numbers.
    Phrase.PLUS: N_("plus"),
    # Translators: Spoken between two numbers, as in "What is" "9" "take away" "4".
    Phrase.TAKE_AWAY: N_("take away"),
    Phrase.COUNT_THE_DICE: N_("How many do the dice show?"),
    # Translators: Spoken, as in "What is" "5" "plus" "all the dice".
    Phrase.ALL_THE_DICE: N_("all the dice"),
    Phrase.TRY_AGAIN: N_("Try again."),
    # Translators: Spoken before a number.
    Phrase.ANSWER_IS: N_("The answer is"),
    Phrase.RIGHT: N_("That's right!"),
    Phrase.OWL_ROLL: N_("The owl says keep rolling."),
    Phrase.OWL_HOLD: N_("The owl says hold."),
    Phrase.OWL_CLOSE: N_("The owl says it's a close call."),
    # Translators: Spoken before "just one die.", or before a number and "dice".
    Phrase.OWL_TRY: N_("The owl says try"),
    # Translators: Spoken, as in "The owl says try" "5" "dice".
    Phrase.DICE: N_("dice"),
    # Translators: Spoken after "The owl says try".
    Phrase.ONE_DIE: N_("just one die."),
    Phrase.NOW_ROLL: N_("Now roll the dice!"),
    Phrase.ENTER_DICE: N_("Throw your dice, and press what you see."),
    Phrase.NOW_HOLD: N_("Now hold, to keep your points."),
    Phrase.FIRST_SPLAT: N_("You fell in the mud! Points in your bank are safe."),
    Phrase.FIRST_WIPE: N_("That broke your bank! You can fill it up again."),
    Phrase.ROLL: N_("Roll the dice."),
    Phrase.PICK: N_("Pick your dice, and roll them."),
    Phrase.PILE_UP: N_("Your points pile up."),
    Phrase.HOLD: N_("Hold, to put them in the bank."),
    Phrase.BANKED_FOR_YOU: N_("They go straight into the bank."),
    Phrase.LOOK_OUT: N_("But look out!"),
    Phrase.TOWER_FALLS: N_("Splat! The tower falls, and your turn is over."),
    Phrase.NO_SPLATS: N_("Nothing can go wrong in this game."),
    # Translators: Spoken, as in "The first to reach" "100" "is the winner!".
    Phrase.FIRST_TO: N_("The first to reach"),
    # Translators: Spoken after "The first to reach" and a number.
    Phrase.WINS: N_("is the winner!"),
    Phrase.EQUAL_TURNS: N_("Everyone has their turn, and then the most points wins."),
    # Translators: Spoken before "just one round.", or before a number and "turns each.".
    Phrase.AFTER: N_("The most points wins, after"),
    # Translators: Spoken after "The most points wins, after" and a number.
    Phrase.ROUNDS: N_("turns each."),
    # Translators: Spoken after "The most points wins, after".
    Phrase.ONE_ROUND: N_("just one round."),
    Phrase.TODAYS_RULES: N_("Here are the rules for today."),
    # Translators: This and the next four begin a rule. This one is spoken before a number.
    Phrase.IF_NUMBER: N_("If you get the number"),
    # Translators: Spoken alone, or before a few numbers.
    Phrase.IF_THESE: N_("If you get one of these numbers"),
    # Translators: Spoken alone, or before the number that the dice show.
    Phrase.IF_DOUBLE: N_("If you get a double"),
    # Translators: Spoken before a number.
    Phrase.IF_TOTAL: N_("If the total is"),
    Phrase.IF_SAME: N_("If you get the same again"),
    # Translators: Spoken, as in "If you get the number" "6" "twice in a row".
    Phrase.TWICE: N_("twice in a row"),
    # Translators: Spoken before a number.
    Phrase.MOST_ROLLS: N_("The number of rolls in a turn can go up to"),
    Phrase.FIRST_ROLL_IS_SAFE: N_("If your first roll goes wrong, you get a second chance."),
    Phrase.YOUR_KEY: N_("Press a key, and it will be yours."),
    Phrase.ROLL_TOGETHER: N_("Everyone rolls at the same time."),
    Phrase.HOLD_TOGETHER: N_("Press your own key, to put your points in the bank."),
    Phrase.SHARED_WIN: N_("It's a tie! You share the win!"),
    Phrase.THOUSAND: N_("thousand"),
    Phrase.MILLION: N_("million"),
    Phrase.BILLION: N_("billion"),
}

# These carry on a sentence, so a number before one of them gets no full stop.
MID_SENTENCE_PHRASES = (
    Phrase.TIMES,
    Phrase.IN_THE_BANK,
    Phrase.AND,
    Phrase.PLUS,
    Phrase.TAKE_AWAY,
    Phrase.ALL_THE_DICE,
    Phrase.DICE,
    Phrase.ONE_DIE,
    Phrase.WINS,
    Phrase.ROUNDS,
    Phrase.ONE_ROUND,
    Phrase.TWICE,
    Phrase.THOUSAND,
    Phrase.MILLION,
    Phrase.BILLION,
)

# Each colour has whole sentences of its own, because in other languages it must agree with a noun.
TURN_WORDS = {
    "red": N_("It's the red player's turn."),
    "blue": N_("It's the blue player's turn."),
    "purple": N_("It's the purple player's turn."),
    "pink": N_("It's the pink player's turn."),
    "mint": N_("It's the mint player's turn."),
    "white": N_("It's the white player's turn."),
    "black": N_("It's the black player's turn."),
    "sky": N_("It's the sky player's turn."),
    "orange": N_("It's the orange player's turn."),
    "green": N_("It's the green player's turn."),
}
GETS_WORDS = {
    # Translators: These are spoken before a number of points, or before "no points this time.".
    "red": N_("The red player gets"),
    "blue": N_("The blue player gets"),
    "purple": N_("The purple player gets"),
    "pink": N_("The pink player gets"),
    "mint": N_("The mint player gets"),
    "white": N_("The white player gets"),
    "black": N_("The black player gets"),
    "sky": N_("The sky player gets"),
    "orange": N_("The orange player gets"),
    "green": N_("The green player gets"),
}
CALL_WORDS = {
    # Translators: Spoken, to say which of several players the next words are for.
    "red": N_("Player in red!"),
    "blue": N_("Player in blue!"),
    "purple": N_("Player in purple!"),
    "pink": N_("Player in pink!"),
    "mint": N_("Player in mint!"),
    "white": N_("Player in white!"),
    "black": N_("Player in black!"),
    "sky": N_("Player in sky blue!"),
    "orange": N_("Player in orange!"),
    "green": N_("Player in green!"),
}
WIN_WORDS = {
    "red": N_("The red player wins!"),
    "blue": N_("The blue player wins!"),
    "purple": N_("The purple player wins!"),
    "pink": N_("The pink player wins!"),
    "mint": N_("The mint player wins!"),
    "white": N_("The white player wins!"),
    "black": N_("The black player wins!"),
    "sky": N_("The sky player wins!"),
    "orange": N_("The orange player wins!"),
    "green": N_("The green player wins!"),
}
