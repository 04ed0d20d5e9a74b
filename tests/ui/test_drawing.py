"""These tests cover layout, lettering, dice, colours and the canvas's caches."""

import math
from itertools import combinations, permutations

import pygame
import pymunk
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from pig_game.engine.names import printable
from pig_game.engine.seats import COLOURS
from pig_game.play.view import Throw
from pig_game.text.names import isolated
from pig_game.text.spoken_names import of_control
from pig_game.ui import languages, theme
from pig_game.ui.render import art, lettering
from pig_game.ui.render.box import STAGE, Box
from pig_game.ui.render.preload import preload_missing
from pig_game.ui.render.sprite import Sprite, transparent_surface
from pig_game.ui.render.sprite_cache import SpriteCache
from pig_game.ui.render.window import first_size
from pig_game.ui.scenes.table import layout, physics, throws
from pig_game.ui.sprites import cube, dice, tallies
from tests.hard_cases import EIGHT
from tests.tour import tour

HEBREW_NAME = "בת-אל"
NAME_BEGINNINGS = [name[:8] for name in EIGHT.split(",")] + ["Grandma's"]

with_one_app = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def canvas(start):
    return start(size=(1280, 720)).canvas


def test_every_stop_of_the_tour_is_laid_out_soundly_in_every_language():
    for stop, pig in tour((1280, 720)):
        # Drawing a stop again is much quicker than walking the tour again.
        for code in (*languages.available()[1:], "en"):
            for text, box, size in pig.canvas.words:
                check_text(stop, text, box, size)
            pig.set_up(language=code)
            pig.frame(0)
        controls = pig.scene.controls()
        if pig.scene.name not in ("table", "together", "keypad"):
            unnamed = [control.key for control in controls if of_control(control.key) is None]
            assert not unnamed, stop
        for one, other in combinations(controls, 2):
            assert not pygame.Rect(one.box).colliderect(other.box), (stop, one.key, other.key)


def check_text(stop, text, box, size):
    """Check that a piece of text is legible, on the stage, and in the right reading order."""
    where = (stop, text)
    lines, pixels = lettering.fit(text, box.w, box.h, size, scale=1)
    if text != HEBREW_NAME:
        assert HEBREW_NAME not in text.replace(isolated(HEBREW_NAME), ""), where
    assert pixels >= theme.SMALL, where
    assert STAGE.contains(box.centre), where
    # Only a player's name may have to be squeezed.
    if not any(name in text for name in NAME_BEGINNINGS):
        assert max(lettering.width_of(line, pixels) for line in lines) <= box.w + 1, where
        assert " ".join(lines).split() == text.split(), where


def test_each_symbol_lies_within_its_frame(canvas):
    for name, (shapes, frame) in art.symbols().items():
        roomy = art.paint_shapes(1, shapes.replace("currentColor", theme.RED), frame.inset(-20))
        used = roomy.surface.get_bounding_rect(10).move(-roomy.x, -roomy.y)
        assert pygame.Rect(frame.inset(-2)).contains(used), name


@with_one_app
@given(st.text(max_size=20).map(printable).filter(bool), st.sampled_from([0, 3]))
def test_any_name_fits_its_box(canvas, name, outline):
    sprite = lettering.paint_text(1, name, (120, 36), 24, theme.INK, 0.5, outline)
    assert sprite.surface.get_width() <= 122


def test_a_letter_that_no_font_has_is_still_visible(canvas):
    sprite = lettering.paint_text(1, "\U000f0123", (120, 36), 24, theme.INK, 0.5, 0)
    assert sprite.surface.get_bounding_rect().w > 4


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_at_rest_shows_its_face_and_opposite_sides_add_up_to_seven(canvas, face):
    surface = cube.paint_cube(1, "red", 100, cube.DiePose(face, spin=7)).surface
    pips = pygame.mask.from_threshold(surface, (255, 255, 255), (20, 20, 20, 255))
    assert len(pips.connected_components(50)) == face
    sides = cube.sides(cube.DiePose(face, 10, 77, 30))
    assert sorted(side.number for side in sides) == [1, 2, 3, 4, 5, 6]
    for one, other in combinations(sides, 2):
        if one.normal.dot(other.normal) < -0.9:
            assert one.number + other.number == 7


def outline(x, y, turn, side):
    """Return the shape and the body of a die, as a square with rounded corners."""
    body = pymunk.Body(1, 1)
    body.position, body.angle = (x, y), math.radians(turn)
    shape = pymunk.Poly.create_box(body, (0.6 * side,) * 2, radius=0.2 * side)
    shape.cache_bb()
    return shape, body


@pytest.mark.parametrize("count", [*range(1, 9), 12, 13, 30, 64, 99, 100])
def test_dice_stay_within_the_tray_and_come_to_rest_apart(count):
    for number in range(60 if count <= dice.MAX_IN_ONE_ROW else 2):
        throw = Throw(number, (0,) * count, (1,) * count)
        side = throws.die_edge(throw)
        for frame in physics.throw(count, number).frames:
            assert all(layout.FELT.inset(side * 0.4).contains((x, y)) for x, y, _ in frame)
        shapes = [outline(*at, spin, side * 1.12) for at, spin in throws.resting_dice(throw)]
        for (one, _), (other, body) in permutations(shapes, 2):
            if one.bb.intersects(other.bb):
                corners = map(body.local_to_world, other.get_vertices())
                assert min(one.point_query(at).distance for at in corners) > other.radius


@given(st.integers(0, 20_000), st.sampled_from([48, 72, 118, 186]))
def test_tallies_add_up_and_fit(count, height):
    layout = tallies.lay_out(Box(0, 0, 240, height), count)
    assert sum(layout.groups(count)) == count
    assert layout.fits(count)


def contrast(one, other):
    """Return the WCAG contrast ratio of two colours."""

    def luminance(colour):
        red, green, blue = (linear(channel / 255) for channel in pygame.Color(colour)[:3])
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    def linear(channel):
        return channel / 12.92 if channel <= 0.04045 else ((channel + 0.055) / 1.055) ** 2.4

    darker, lighter = sorted(map(luminance, (one, other)))
    return lighter / darker


@pytest.mark.parametrize("shake", [(9, 5), (-9, 5), (9, -5), (-9, -5)])
def test_a_shake_moves_the_picture_and_leaves_nothing_of_the_last_frame(canvas, shake):
    def draw(canvas, whole):
        canvas.fill(whole, "blue")
        canvas.fill(Box(100, 100, 1, 1), "white")

    canvas.surface.fill("red")
    canvas.begin()
    canvas.shake(*shake)
    canvas.backdrop(draw)
    canvas.finish()
    assert canvas.surface.get_at((100 + shake[0], 100 + shake[1])) == pygame.Color("white")
    assert pygame.surfarray.array_blue(canvas.surface).min() == 255


def test_preloading_paints_what_a_frame_needs_and_changes_no_pixel(canvas):
    def draw_label(canvas, box):
        canvas.text("Not yet cached", box)

    def draw(canvas):
        canvas.panel(Box(10, 10, 333, 333))
        canvas.draw_cached(Box(10, 10, 200, 40), draw_label)
        canvas.draw_symbol("star", (99, 99), size=1.23, angle=17)

    before = pygame.image.tobytes(canvas.surface, "RGB")
    # The first pass paints the star, and the second rotates it.
    preload_missing(canvas, draw).result()
    preload_missing(canvas, draw).result()
    assert preload_missing(canvas, draw) is None
    assert pygame.image.tobytes(canvas.surface, "RGB") == before


def test_a_full_cache_keeps_what_is_still_in_use():
    cache = SpriteCache(35_000)
    for key in range(20):
        cache.add(key, Sprite(transparent_surface((100, 100))))
        cache.get(0)
    assert [key for key in range(20) if cache.get(key)] == [0, 18, 19]


def test_text_has_enough_contrast():
    on_cream = [theme.PLAYER_COLOURS[colour].on_paper for colour in COLOURS]
    on_cream += [theme.SOFT_INK, theme.WARNING]
    pairs = [(colour, theme.CREAM) for colour in on_cream]
    pairs += [(theme.WHITE, theme.FELT), (theme.INK, theme.DARK_GRASS), (theme.INK, theme.DIM)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_orange_is_not_the_gold_and_green_is_not_the_felt():
    for colour, other in (("orange", theme.GOLD), ("green", theme.FELT)):
        assert contrast(theme.PLAYER_COLOURS[colour].colour, other) > 1.6


@pytest.mark.parametrize(
    "screen", [(800, 480), (1024, 768), (1366, 768), (1920, 1080), (3840, 2160)]
)
def test_the_first_window_fits_the_screen(screen):
    width, height = first_size(screen)
    assert screen[0] / 2 < width < screen[0]
    assert height < screen[1] - 60


def test_the_last_size_is_kept_as_far_as_the_screen_allows():
    assert first_size((1920, 1080), (1000, 700)) == (1000, 700)
    assert first_size((1920, 1080), (1920, 1059)) == (1805, 918)
    assert first_size((1366, 768), (3000, 2)) == (1284, 180)
