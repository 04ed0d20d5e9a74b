"""This module names the boxes of the trophies page."""

from pig_game.ui.navigation.scene import Page
from pig_game.ui.render.box import Box, around

DETAILS, SHELVES = Page.SHEET.inset(16, 14).cut_right(440, 16)
PROFILE, RIVALS = DETAILS.inset(12, 10).cut_top(262, 2)

_buttons, _beside_buttons = Page.FOOT.cut_left(460, 60)
RENAME, REMOVE = _buttons.columns(2, 16)
VARIANT = _beside_buttons.cut_left(400)[0].inset(0, 4)


class ShelfPlace:
    """A pig and its cup stand on a shelf that bears the player's name."""

    def __init__(self, box: Box) -> None:
        shelf, above = box.cut_bottom(52)
        self.shelf = shelf.inset(-4, 2)
        self.name = shelf.inset(4, 5)
        self.pig_feet = above.moved(0, 3).at(0.33, 1)
        x, y = above.moved(0, 3).at(0.8, 1)
        self.cup_foot = (x, y)
        self.wins = around((x, y - 47), 42, 26)


class EmptyShelf:
    """Three cups stand on one long shelf, above an invitation to play."""

    def __init__(self, box: Box) -> None:
        x, y = box.at(0.5, 0.58)
        self.left_cup = (x - 190, y + 3)
        self.middle_cup = (x, y + 3)
        self.right_cup = (x + 190, y + 3)
        self.shelf = Box(x - 330, y, 660, 30)
        self.invitation = Box(x - 500, y + 60, 1000, 50)


class Profile:
    """A profile has the player at the top, then four statistics, then the rivals' heading."""

    def __init__(self, box: Box) -> None:
        top, rest = box.cut_top(64, 4)
        head, self.name = top.cut_left(70, 6)
        self.head = head.inset(0, -4)
        rosettes, self.name_beside_rosettes = self.name.cut_right(116, 4)
        self.rosette_icon, self.rosette_count = rosettes.cut_left(36, 2)
        heading, statistics = rest.cut_bottom(32, 4)
        self.rivals_heading = heading.inset(6, 0)
        self.statistics = [Statistic(cell) for cell in statistics.grid(2, 2, 8)]


class Statistic:
    """A statistic has an icon beside a number and its label."""

    def __init__(self, box: Box) -> None:
        self.panel = box
        self.icon, words = box.inset(10, 6).cut_left(58, 6)
        self.number, self.label = words.cut_top(38)


class Rivalry:
    """A rivalry has the rival's name at the left, and the score at the right."""

    def __init__(self, box: Box) -> None:
        self.score, self.name = box.cut_right(170, 6)
