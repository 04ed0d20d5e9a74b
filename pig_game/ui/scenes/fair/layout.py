"""This module names the boxes of the fair's map, its poster, and the prize-giving."""

from pig_game.ui.render.box import Box, around

HORIZON = 128
MAP = Box(8, 84, 904, 628)
SIGNPOST = Box(788, 590, 116, 116)
BACK = Box(18, 20, 58, 58)
VISITOR = Box(90, 20, 620, 58)
TOTAL = Box(728, 22, 174, 54)
TOTAL_ICON, TOTAL_FIGURES = TOTAL.inset(14, 4).cut_left(34, 4)

POSTER = Box(918, 14, 350, 692)
PLAY, _above_play = POSTER.inset(22, 26).cut_bottom(60, 10)
_other_ways, _above_buttons = _above_play.cut_bottom(52)
FAMILY, WORKSHOP = _other_ways.columns(2, 6)


class Poster:
    """These boxes are measured from the poster's own corner, since it is drawn as one picture."""

    TITLE, _rest = _above_buttons.moved(-POSTER.x, -POSTER.y - 8).cut_top(42)
    _host, _rest = _rest.cut_top(92, 8)
    HOST_HEAD, BANTER = _host.cut_left(92, 6)
    RULES, _rest = _rest.cut_top(176, 8)
    FACTS, CARDS = RULES.cut_bottom(60)
    EXTRAS, CARDS_ABOVE_EXTRAS = CARDS.cut_bottom(38)
    ROSETTES, PRIZE = _rest.cut_top(126, 10)
    PRIZE_HEAD, PRIZE_LABEL = PRIZE.cut_left(70, 2)
    DIVIDERS = tuple(Box(part.x, part.y - 5, part.w, 2) for part in (RULES, ROSETTES, PRIZE))

    @staticmethod
    def icon_and_label(row: Box) -> tuple[Box, Box]:
        """Split a row of the facts or of the rosettes."""
        return row.cut_left(38, 6)


class Prizes:
    """At the prize-giving the pigs are at the left, and the rosettes and the owl at the right."""

    HORIZON = 250
    HEADING = Box(100, 52, 1080, 90)

    PLAYER_BLOCK, HOST_BLOCK = Box(40, 516, 544, 100).columns(2, 8)
    LOW_BLOCK_HEIGHT = 50
    BUBBLE_OVER_WINNER = Box(40, 160, 544, 56)
    BUBBLE_OVER_LOSER = Box(330, 244, 266, 84)
    GOLDEN_DICE = ((52, 270), (110, 190))

    ROSETTE_BOARD = Box(610, 160, 650, 246)
    ROSETTE_CARDS = tuple(ROSETTE_BOARD.inset(22).columns(3, 10))

    OWL_PANEL = Box(610, 418, 650, 198)
    OWL, OWLS_WORDS = OWL_PANEL.inset(18, 12).cut_left(104, 10)
    ADVICE, CHOICE = OWLS_WORDS.cut_bottom(52, 4)
    _best_move, CHOICE_BESIDE_BEST_MOVE = CHOICE.cut_right(90, 8)
    BEST_MOVE = around(_best_move.centre, 84, 84)

    REVIEW, FAIR, AGAIN, WEAR = Box(24, 636, 1232, 66).columns(4, 16)

    @staticmethod
    def label_and_picture(card: Box) -> tuple[Box, Box]:
        """Split the card of one rosette."""
        return card.inset(10, 6).cut_bottom(68)

    @staticmethod
    def caption(picture: Box) -> Box:
        """Return the room that a small rosette leaves at the foot of its picture."""
        return picture.cut_bottom(22)[0]
