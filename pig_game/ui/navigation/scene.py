"""What all scenes have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from pig_game.ui import theme
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import To
from pig_game.ui.render.box import STAGE, Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.sprites.scenery import draw_scenery
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control, Focus


class Scene(ABC):
    name: str  # in the transcript
    has_tune = False
    shows_mute = False

    def __init__(self, context: Context) -> None:
        self.context = context
        self.focus = Focus(context)
        self.time = 0.0

    @abstractmethod
    def controls(self) -> Sequence[Control]:
        """In the order in which the focus visits them."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @property
    def moving(self) -> bool:
        """Whether it needs every frame. A scene at rest is looked at ten times a second."""
        return False

    @property
    def still(self) -> bool:
        return self.context.settings.reduced_motion.value

    @property
    def text_box(self) -> Box | None:
        """Where letters are being typed, if they are."""
        focused = self.focus.find(self.controls())
        return focused.box if focused and focused.takes_text else None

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


class Page(Scene):
    """A scene with a title, a sheet of paper, and a row of buttons that ends with Back."""

    SHEET = Box(24, 84, 1232, 536)
    FOOT = Box(24, 640, 1232, 60)

    def draw_page(self, canvas: Canvas, title: str) -> None:
        draw_scenery(canvas, 150)
        canvas.text(title, Box(28, 10, 460, 66), 46, theme.WHITE, LEFT, outline=5)
        canvas.panel(self.SHEET)

    def back_button(self) -> Button:
        return Button("back", self.FOOT.cut_right(220)[0], "Back", self.back, theme.PURPLE, "ESC")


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
        canvas.panel(self.box, corner=26)
        canvas.text(title, self.box.inset(28, 18).cut_top(50)[0], 36)
