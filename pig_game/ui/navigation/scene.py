"""This module has the base classes of all scenes."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence

from pig_game.engine.seats import Seat
from pig_game.text.language import _
from pig_game.text.speech import Line
from pig_game.text.spoken_names import of_control
from pig_game.ui import theme
from pig_game.ui.input.own_keys import OwnKey
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import To
from pig_game.ui.render.box import STAGE, Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.frame_rate import FrameRate
from pig_game.ui.sound.band import Band
from pig_game.ui.sprites.fairground import draw_bunting, draw_fairground
from pig_game.ui.sprites.signs import BOARD_RIM, draw_board, draw_ribbon
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control, Focus


class Scene(ABC):
    """A scene is one screen of the game. It handles presses, and draws itself."""

    name: str  # The transcript calls the scene by this name.
    band_when_covered = Band(rhythm=0.8, melody=0.8)
    shows_mute = False  # If it shows whether sound is on, muting needs no notice.
    arrows_go_by_sight = False  # If so, arrow keys move the focus by position, not by order.
    notice_y: float = 31  # At this y, a notice covers nothing that is needed.

    def __init__(self, context: Context) -> None:
        self.context = context
        self.focus = Focus(context, self.arrows_go_by_sight)
        self.time = 0.0

    @abstractmethod
    def controls(self) -> Sequence[Control]:
        """Return the controls, in the order in which the focus visits them."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @property
    def frame_rate(self) -> FrameRate:
        return FrameRate.IDLE

    @property
    def is_watched(self) -> bool:
        """This is true if people may be watching without touching anything."""
        return False

    @property
    def band(self) -> Band:
        """This says how loudly each layer of the music plays during the scene."""
        return Band(rhythm=1, melody=1)

    def preload(self, canvas: Canvas) -> None:  # noqa: B027
        """Draw what the scene will need soon after its first frame, so that it is cached.

        This is called on the background thread, with a canvas that is never shown.
        """

    @property
    def reduced_motion(self) -> bool:
        return self.context.settings.reduced_motion.value

    @property
    def text_box(self) -> Box | None:
        """This is the box in which letters are being typed, if there is one."""
        focused = self.focus.find(self.controls())
        return focused.box if focused and focused.takes_text else None

    @property
    def guests(self) -> Sequence[Seat]:
        """These players are using the scene without being seated."""
        return ()

    def in_focus(self) -> tuple[Hashable, Line]:
        """Return the key of what has the focus, and what the voice calls it."""
        focused = self.focus.find(self.controls())
        if not focused:
            return None, ()
        name = of_control(focused.key)
        if name is None:
            return focused.key, ()
        return focused.key, (name,)

    def update(self, dt: float) -> None:
        self.time += dt
        self.focus.update(dt)

    def takes_key(self, key: OwnKey, press: Press | None) -> bool:
        """Act on a key or a pad as one person's own, and say whether that uses up its `press`."""
        return False

    def handle(self, press: Press) -> None:
        if press.action in (Action.BACK, Action.PAUSE):
            self.back()
        elif self.focus.handle(press, self.controls()):
            self.context.mixer.play("tick")

    def back(self) -> None:
        """Respond to the Back key, by default by closing the scene."""
        self.context.go(To.BACK)

    def resume(self) -> None:  # noqa: B027
        """Respond to the closing of the scene that covered this one."""

    def translate(self) -> None:  # noqa: B027
        """Renew any words that the scene keeps, since Settings has changed the language."""

    def close(self) -> None:  # noqa: B027
        """Cancel any slow work that the scene began, since it has closed."""


class Page(Scene):
    """A page has a title, a sheet of paper, and a row of buttons that ends with Back."""

    SHEET = Box(28, 88, 1224, 526)
    FOOT = Box(24, 642, 1232, 62)
    _BOARD = SHEET.inset(-BOARD_RIM)
    _BACK_BUTTON = FOOT.cut_right(240)[0]
    _TITLE_AT = (STAGE.centre[0], 48)
    _HORIZON = 150

    def draw_page(self, canvas: Canvas, title: str) -> None:
        """Draw the fairground, the empty sheet and the title."""
        draw_fairground(canvas, self._HORIZON)
        draw_bunting(canvas)
        draw_board(canvas, self._BOARD)
        draw_ribbon(canvas, self._TITLE_AT, title, theme.RED, theme.TITLE)

    def back_button(self) -> Button:
        return Button(
            "back",
            self._BACK_BUTTON,
            label=_("Back"),
            on_press=self.back,
            colour=theme.PURPLE,
            shortcut="ESC",
            icon="back-sign",
        )


class Dialog(Scene):
    """A dialog is a scene that sits on top of the one before."""

    size: tuple[float, float]

    _PADDING = (28, 24)
    _TITLE_HEIGHT = 56
    _TITLE_BELOW_TOP = 22
    _TITLE_SIDE_MARGIN = 45

    @property
    def box(self) -> Box:
        return around(STAGE.centre, *self.size)

    @property
    def body(self) -> Box:
        """The body is the part of the box below the title and within the padding."""
        return self.box.inset(*self._PADDING).cut_top(self._TITLE_HEIGHT)[1]

    def draw_dialog(self, canvas: Canvas, title: str) -> None:
        """Draw the empty board and the title."""
        draw_board(canvas, self.box.inset(-BOARD_RIM))
        at = self.box.moved(0, self._TITLE_BELOW_TOP).at(0.5, 0)
        widest = self.box.w - 2 * self._TITLE_SIDE_MARGIN
        draw_ribbon(canvas, at, title, theme.RED, theme.TITLE, widest=widest)
