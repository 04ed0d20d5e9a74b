"""What all scenes have in common."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence

from pig_game.engine.seats import Seat
from pig_game.text.speech import Line
from pig_game.text.spoken_names import of_control
from pig_game.ui import theme
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import To
from pig_game.ui.render.box import STAGE, Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.frame_rate import FrameRate
from pig_game.ui.sound.band import Band
from pig_game.ui.sprites.fairground import draw_bunting, draw_fairground
from pig_game.ui.sprites.signs import draw_board, draw_ribbon
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control, Focus


class Scene(ABC):
    name: str  # in the transcript
    band_when_covered = Band(rhythm=0.8, melody=0.8)
    shows_mute = False
    arrows_go_by_sight = False
    notice_height: float = 31  # where a notice covers nothing that is needed

    def __init__(self, context: Context) -> None:
        self.context = context
        self.focus = Focus(context, self.arrows_go_by_sight)
        self.time = 0.0

    @abstractmethod
    def controls(self) -> Sequence[Control]:
        """In the order in which the focus visits them."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @property
    def frame_rate(self) -> FrameRate:
        return FrameRate.IDLE

    @property
    def is_watched(self) -> bool:
        """Whether people may be looking at it without touching anything."""
        return False

    @property
    def band(self) -> Band:
        return Band(rhythm=1, melody=1)

    def preload(self, canvas: Canvas) -> None:  # noqa: B027
        """Draw what its first moments need besides its first frame: unseen, on another thread."""

    @property
    def reduced_motion(self) -> bool:
        return self.context.settings.reduced_motion.value

    @property
    def text_box(self) -> Box | None:
        """Where letters are being typed, if they are."""
        focused = self.focus.find(self.controls())
        return focused.box if focused and focused.takes_text else None

    @property
    def guests(self) -> Sequence[Seat]:
        """Whoever is using it, besides those who are seated."""
        return ()

    def in_focus(self) -> tuple[Hashable, Line]:
        """What has the focus, and what the voice calls it."""
        focused = self.focus.find(self.controls())
        name = of_control(focused.key) if focused else None
        return focused and focused.key, () if name is None else (name,)

    def update(self, dt: float) -> None:
        self.time += dt
        self.focus.update(dt)

    def handle(self, press: Press) -> None:
        if press.action in (Action.BACK, Action.PAUSE):
            self.back()
        elif self.focus.handle(press, self.controls()):
            self.context.mixer.play("tick")

    def back(self) -> None:
        self.context.go(To.BACK)

    def resume(self) -> None:  # noqa: B027
        """The scene that covered this one has closed."""

    def close(self) -> None:  # noqa: B027
        """This scene has closed, so any slow work that it began is no longer wanted."""


class Page(Scene):
    """A scene with a title, a sheet of paper, and a row of buttons that ends with Back."""

    SHEET = Box(28, 88, 1224, 526)
    FOOT = Box(24, 642, 1232, 62)

    def draw_page(self, canvas: Canvas, title: str) -> None:
        draw_fairground(canvas, 150)
        draw_bunting(canvas)
        draw_board(canvas, self.SHEET.inset(-12))
        draw_ribbon(canvas, (STAGE.centre[0], 48), title, theme.RED, 38)

    def back_button(self) -> Button:
        return Button(
            "back",
            self.FOOT.cut_right(240)[0],
            label="Back",
            on_press=self.back,
            colour=theme.PURPLE,
            shortcut="ESC",
            icon="back-sign",
        )


class Dialog(Scene):
    """A scene that sits on top of the one before."""

    size: tuple[float, float]

    @property
    def box(self) -> Box:
        return around(STAGE.centre, *self.size)

    @property
    def body(self) -> Box:
        return self.box.inset(28, 24).cut_top(56)[1]

    def draw_dialog(self, canvas: Canvas, title: str) -> None:
        draw_board(canvas, self.box.inset(-12))
        draw_ribbon(canvas, self.box.moved(0, 22).at(0.5, 0), title, theme.RED, 34, self.box.w - 90)
