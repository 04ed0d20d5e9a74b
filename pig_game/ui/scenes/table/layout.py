"""Where everything is at the table."""

from pig_game.ui.render.box import Box

HORIZON = 170
FENCE = 196
TRACK = Box(0, FENCE, 1280, 94)
CHIPS = Box(12, 10, 1082, 62)
SWITCHES = Box(1104, 12, 164, 52)
BUBBLE = Box(344, 80, 700, 84)
OWL = (1094, 168)

TO_BEAT = Box(12, 298, 156, 42)
PUDDLE = (186, 686)
STUMP = (140, 690)
FEET = (140, 650)
TOWER = (282, 522)  # its foot, while the pig stands still

TRAY = Box(390, 316, 576, 290)
FELT = TRAY.inset(20)
BANNER = (TRAY.centre[0], 318)
DICE = Box(FELT.x + 8, 348, FELT.w - 16, 160)
SUM = Box(DICE.x, 504, DICE.w, 58)
CAPTION = Box(DICE.x, 558, DICE.w, 26)
EARLIER = Box(DICE.x + 8, 584, DICE.w - 16, 26)
ROLLS_LEFT = Box(EARLIER.right - 146, 584, 150, 34)
BUTTONS = Box(390, 622, 576, 78)
TAKE_BACK = Box(971, 638, 50, 50)
PICKER = 184  # the width that it takes from the buttons

# The sizes of the numbers that count up and down.
TOWER_DIGITS, SUM_DIGITS, CHIP_DIGITS, BANK_DIGITS, LOSS_DIGITS = 62, 58, 26, 50, 54

BOARD = Box(982, 298, 288, 282)
BANK = (1128, 714)
SLOT = (1126, 612)
BANK_BOX = Box(1024, 592, 206, 124)
