"""This module names the boxes of the fair's map, and of the poster beside it."""

from pig_game.ui.render.box import Box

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
