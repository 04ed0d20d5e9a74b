"""This module says where everything is at the table. Drawing, clicking and pointing all read it."""

from functools import lru_cache
from typing import NamedTuple

from pig_game.engine.rules import roll_limit
from pig_game.play.view import View
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.sprites.track import MOST_WHOLE_PIGS


class Top(NamedTuple):
    """This is the layout of all that is above the tray, which goes by the number of players."""

    has_chips: bool  # If not, the names and the scores are at the start of the lanes.
    track: Box
    owl: Box
    bubble: Box
    lesson: Box


TOP_WITH_LANES = Top(
    has_chips=False,
    track=Box(0, 112, 1280, 178),
    owl=Box(1026, 0, 70, 86),
    bubble=Box(300, 6, 712, 72),
    lesson=Box(218, 4, 794, 78),
)
TOP_WITH_CHIPS = Top(
    has_chips=True,
    track=Box(0, 142, 1280, 148),
    owl=Box(1030, 58, 50, 60),
    bubble=Box(150, 66, 862, 48),
    lesson=Box(150, 64, 862, 78),
)

# The top row
CHIPS = Box(12, 7, 1082, 50)
CORNER_BUTTONS = Box(1104, 8, 164, 52)

# The race
ROUND_COUNTER = Box(1140, 164, 132, 100)
FINISH_BELL_X = 1252
TO_BEAT = Box(12, 298, 156, 42)

# The pig on the stump
STUMP = (140, 690)
FEET = (140, 650)
TOWER = (282, 522)  # its foot, while the pig stands still
STAKE_NUMBER = (312, 592)
LOSS_NUMBER = (300, 350)
FIRST_SNORE = (66, 380)
GROUND_Y = 700
COIN_SHOWER = Box(20, -20, 360, GROUND_Y + 20)

# The life savers
LIFE_RING_HOOKS = ((36, 684), (36, 640), (36, 596))
LIFE_RING_POST_BOTTOM_Y = 712
FLOATING_RING = (192, 684)
SAVED_WORD = Box(430, 160, 500, 130)

# The mud
PUDDLE = (186, 686)
FALL_SPLASH = (188, 706)
SLIP_SPLASH = (256, 696)
MUD_SURFACE_Y = 680

# The tray
TRAY = Box(390, 316, 576, 290)
FELT = TRAY.inset(20)
BANNER = (TRAY.centre[0], 318)
BANNER_WIDTH = 480
EFFECT_BADGE = around((930, 344), 88, 46)
DICE = Box(FELT.x + 8, 348, FELT.w - 16, 160)
MANY_DICE = DICE._replace(h=FELT.bottom - DICE.y - 4)  # they need more room to roll in
ROLL_OFF_DICE = DICE.cut_top(116)[0]
ROLL_OFF_HEADS_Y = DICE.bottom - 26
CUP = DICE.at(0.5, 0.97)
HOLD_SIGN = DICE.moved(0, 4).centre
SUM = Box(DICE.x, 504, DICE.w, 58)
CAPTION = Box(DICE.x, 558, DICE.w, 26)
EARLIER_ROLLS = Box(DICE.x + 8, 584, DICE.w - 16, 26)
LAST_TURN = Box(EARLIER_ROLLS.x - 6, 584, 150, 34)
ROLLS_LEFT = Box(EARLIER_ROLLS.right - 146, 584, 150, 34)
# This takes the place of the tray's banner, since the owl and the lesson speak from the crowd.
LAST_ROUND_BANNER = (BANNER[0], 310)
LAST_ROUND_BELL = (BANNER[0], 350)
LAST_ROUND_LEFT_FLAG = (BANNER[0] - 150, 436)
LAST_ROUND_RIGHT_FLAG = (BANNER[0] + 150, 436)

# The buttons
BUTTONS = Box(390, 622, 576, 78)
TAKE_BACK_BUTTON = Box(971, 638, 50, 50)

# The board and the piggy bank
BOARD = Box(982, 298, 288, 282)
BOARD_PAGE = BOARD.inset(22, 16)
MORE_CARDS_BADGE = around(BOARD.inset(8).at(0.93, 0), 50, 28)
SECOND_CHANCE_BADGE = Box(BOARD.x + 12, BOARD.y - 17, 196, 32)
TALLY_HEADER_HEIGHT = 26
BANK = (1128, 714)
BANK_SLOT = (1126, 612)
BANK_SPILL = (BANK[0], GROUND_Y - 30)
BANK_HOTSPOT = Box(1024, 592, 206, 124)
BANK_SLIDE_DISTANCE = 320  # enough to take it off the stage

# Who starts, beneath Today's rules
STARTER = Box(984, 622, 284, 80)
STARTER_HEAD, STARTER_WORDS = STARTER.inset(10, 4).cut_left(68, gap=6)

_BUTTON_GAP = 12
_KEY_GAP = 4
_PICKER_WIDTH = 184
_NARROW_PICKER_WIDTH = 128
_HOLD_WIDTH_BESIDE_FACES = 170
_NARROW_HOLD_WIDTH = 84

_CHIP_GAP = 8
_WIDEST_CHIP = 340
_CHIP_STAKE_WIDTH = 66
_CHIP_SCORE_WIDTH = 54
_SMALL_CHIP_WIDTH = 108

_CARD_HEIGHTS = {1: 54, 2: 44, 3: 36, 4: 30}  # by how many are on the board
MOST_CARDS = max(_CARD_HEIGHTS)


class MoveButtons(NamedTuple):
    """These are the boxes of the buttons under the tray. One that is not needed is None."""

    picker: Box | None
    roll: Box  # or the faces that take its place with real dice
    hold: Box | None


class Keypad(NamedTuple):
    """A keypad has a key for each face or digit, and one that erases."""

    keys: list[Box]
    erase: Box


class Chip(NamedTuple):
    """These are the parts of a player's chip. A small one has no name and no stake."""

    badge: Box
    head: Box
    score: Box
    name: Box | None
    stake: Box | None
    first_life_ring: Point
    life_ring_pitch: float


class BoardPage(NamedTuple):
    """These are the parts of the board, from the top down."""

    cards: list[Box]
    turn_tally: Box
    bank_tally: Box


def top_of(view: View) -> Top:
    """Return the layout above the tray. Only a few lanes are tall enough for names and scores."""
    return TOP_WITH_LANES if len(view.setup.seats) <= MOST_WHOLE_PIGS else TOP_WITH_CHIPS


def shows_face_buttons(view: View) -> bool:
    """Return whether the faces of real dice take the place of the Roll button."""
    return view.takes_faces or (view.setup.real_dice and view.can_take_back)


def move_buttons(view: View) -> MoveButtons:
    """Share out the row of buttons among the moves that these rules have."""
    rules, row = view.setup.rules, BUTTONS
    picker = hold = None
    if rules.pick_dice:
        width = _NARROW_PICKER_WIDTH if shows_face_buttons(view) else _PICKER_WIDTH
        picker, row = row.cut_left(width, gap=8)
    if roll_limit(rules) != 1:
        hold, row = row.cut_right(_hold_width(view, row), gap=_BUTTON_GAP)
    return MoveButtons(picker=picker, roll=row, hold=hold)


def _hold_width(view: View, row: Box) -> float:
    if not shows_face_buttons(view):
        return (row.w - _BUTTON_GAP) / 2
    if view.setup.rules.pick_dice or view.setup.rules.sides > 6:
        return _NARROW_HOLD_WIDTH
    return _HOLD_WIDTH_BESIDE_FACES


def digit_keypad() -> Keypad:
    """Return the keys on which the answer to a sum is typed."""
    *keys, erase = BUTTONS.columns(11, gap=_KEY_GAP)
    return Keypad(keys, erase)


@lru_cache(maxsize=4)
def chip_boxes(players: int, longest_name: int, current: int | None) -> tuple[Box, ...]:
    """Return a box for each player's chip. Those who are waiting get small ones."""
    room = CHIPS.w - _CHIP_GAP * (players - 1)
    wanted_width = min(_WIDEST_CHIP, 190 + 11 * longest_name)
    playing_width = min(wanted_width + _CHIP_STAKE_WIDTH, room - _SMALL_CHIP_WIDTH * (players - 1))
    boxes, row = [], CHIPS
    for seat in range(players):
        box, row = row.cut_left(playing_width if seat == current else _SMALL_CHIP_WIDTH, _CHIP_GAP)
        boxes.append(box)
    return tuple(boxes)


@lru_cache(maxsize=32)
def chip(box: Box, is_playing: bool) -> Chip:
    """Divide a chip into its parts."""
    name = stake = None
    if box.w <= _SMALL_CHIP_WIDTH:
        badge = box.cut_left(box.h)[0]
        score = Box(badge.right + 1, box.y + 7, 50, 32)
        life_ring_pitch = 17
    else:
        badge, rest = box.cut_left(box.h, gap=3)
        rest = rest.inset(0, 5).cut_right(12)[1]
        if is_playing:
            stake, rest = rest.cut_right(_CHIP_STAKE_WIDTH - 6)
        score, rest = rest.cut_right(_CHIP_SCORE_WIDTH, gap=2)
        name = rest.cut_left(6)[1]
        life_ring_pitch = 22
    return Chip(
        badge=badge,
        head=around(badge.moved(0, -3).centre, badge.w + 2, badge.h * 1.2),
        score=score,
        name=name,
        stake=stake,
        first_life_ring=(badge.right + 8, box.bottom - 1),
        life_ring_pitch=life_ring_pitch,
    )


def board_page(cards: int) -> BoardPage:
    """Divide the board for this many cards. With none, one row is left to say so."""
    rows = max(1, cards)
    top, rest = BOARD_PAGE.cut_top(_CARD_HEIGHTS[rows] * rows, gap=4)
    marks_height = 32 if rows > 1 else 56
    turn_tally, bank_tally = rest.cut_top(TALLY_HEADER_HEIGHT + marks_height, gap=3)
    return BoardPage(cards=top.rows(rows), turn_tally=turn_tally, bank_tally=bank_tally)
