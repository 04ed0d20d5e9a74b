"""These tests judge names that read from the right by the pixels that are drawn."""

import pygame
import pytest

from pig_game.text import table
from pig_game.ui.render import fonts, lettering
from pig_game.ui.render.reading_order import as_drawn


@pytest.fixture
def ink(start):
    """Return a function that draws text and gives back a mask of its ink."""
    start()
    fonts.system.start_search()
    fonts.system.search.join()
    if not any("DejaVuSans" in path for path in fonts.system.paths):
        pytest.skip("needs the font DejaVu Sans")

    def draw(*pieces):
        """Draw each piece by itself, side by side from the left, and return the mask."""
        sheet = pygame.Surface((900, 90), pygame.SRCALPHA)
        x = 0
        for piece in pieces:
            letters = lettering.paint_text(1, piece, (900, 60), 40, "#000000", 0, 0).surface
            x = sheet.blit(letters, (x, 0)).right
        # Letters drawn one at a time stand a little further apart, so all ink is made one size.
        used = sheet.subsurface(sheet.get_bounding_rect())
        return pygame.mask.from_surface(pygame.transform.smoothscale(used, (200, 40)))

    return draw


def alike(one, other):
    """Return whether two masks mostly overlap."""
    return one.overlap_area(other, (0, 0)) / max(one.count(), other.count()) > 0.72


# Arabic is spelled out in its joined forms, as they stand from left to right.
@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("בת-אל", "לא-תב"),
        ("نور-الهدى", "\ufeef\ufeaa\ufeec\ufedf\ufe8d-\ufead\ufeee\ufee7"),
        ("דן 2", "2 ןד"),
    ],
)
def test_a_name_reads_from_the_right_alone_and_in_a_sentence(ink, name, drawn):
    assert alike(ink(name), ink(*drawn))
    assert not alike(ink(name), ink(*reversed(drawn)))
    assert alike(ink(table.last_move(name, "12 lost")), ink(*drawn, ": 12 lost"))


def test_brackets_face_inwards_and_vowel_marks_follow_their_letters():
    assert as_drawn("בת (אל)") == "(לא) תב"
    assert as_drawn("ש\u05b8ל") == "לש\u05b8"


def test_a_name_cannot_turn_a_sentence_round():
    assert as_drawn(table.wins("Ana\u202e")) == "Ana wins!"


def test_the_caret_starts_at_the_right_of_such_a_name(ink):
    places = [lettering.caret_fraction("בת-אל", letters) for letters in range(6)]
    assert places == sorted(set(places), reverse=True)


def test_vowel_marks_leave_arabic_letters_joined(ink):
    assert lettering.width_of("مُحَمَّد", 40) == pytest.approx(lettering.width_of("محمد", 40), abs=3)
