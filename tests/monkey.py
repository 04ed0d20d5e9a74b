"""A toddler at the keyboard: `python -m tests.monkey EVENTS [FIRST_SEED]`."""

import os
import random
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

import pygame

from pig_game.engine.seats import BOTS, COLOURS, Seat
from pig_game.storage.preferences import COACH_LEVELS, SPEEDS
from pig_game.strategy.endless import why_endless
from pig_game.text.language import _
from pig_game.ui.acting import timing
from pig_game.ui.navigation.scene import Dialog
from pig_game.ui.scenes.table import layout
from pig_game.ui.scenes.table.course import track_of
from pig_game.ui.scenes.together.layout import layout_of
from tests.driver import BACKSPACE, DOWN, ENTER, ESC, LEFT, RIGHT, SPACE, TAB, UP, Driver
from tests.eyes import words_in
from tests.generators import playable_rules, random_rules
from tests.jobs import prompt_jobs

KEYS = [SPACE] * 8 + [ENTER, TAB] * 3 + [ESC, BACKSPACE, LEFT, RIGHT, UP, DOWN, pygame.K_F1]
KEYS += [*map(ord, "hcrrmx01234566789"), pygame.K_KP_ENTER, pygame.K_KP3, pygame.K_LSHIFT, 0]
KEYS += [pygame.K_PAGEDOWN, pygame.K_PAGEUP]
TEXTS = [
    *"aZ é7\x01\t\u200b\u0301🐷小ßİשم",
    "<b>&'\"%s{}",
    "'; DROP TABLE games;--",
    "\u202e",
    "x" * 30,
]
SIZES = [(1, 1), (3, 400), (400, 2), (97, 61), (320, 180), (320, 180), (400, 300), (560, 180)]
WINDOW = [pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE]
WINDOW += [pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWEXPOSED]
SETTING_UP = ("menu", "workshop", "players", "dinner", "pause", "fair", "lab")
# Each seed begins somewhere else, or luck alone would decide which scenes are ever seen.
FIRST_DOORS = ("play", "lab", "fair", "workshop", "players", "help", "trophies")
STEPS = [0, 0.016, 0.016, 0.1, 0.25, 0.25, 0.25, 3600, 1e12]


@prompt_jobs()
def rampage(seed, events, folder):
    """Returns how often each scene was on top, and how often the scores were checked."""
    rng, seen = random.Random(seed), Counter()
    while events > 0:
        with closing(Driver(f"--seed {seed}", (320, 180), folder, **set_up(rng))) as pig:
            pig.app.finish_starting()
            if not seen:
                pig.click(FIRST_DOORS[seed % len(FIRST_DOORS)])
            bored = max(0, events - rng.randint(100, 600))
            while events > bored and pig.app.running:
                burst = rng.choice((1, 1, 2, 5))
                for _event in range(burst):
                    poke(pig, rng)
                events -= burst
                pig.frame(rng.choice(STEPS))
                if pig.app.running and rng.random() < 0.03:
                    pig.wait(3, 0.25)
                if pig.app.running:
                    seen[pig.scene.name] += 1
                    seen["scores checked"] += check_scores(pig)
                    if pig.scene.name == "together":
                        seen["scores checked together"] += check_scores_together(pig)
            if pig.app.running:
                check_way_out(pig)
    return seen


def set_up(rng):
    bots = [None] * 6 + [*BOTS]
    seats = [
        Seat(
            "",
            colour,
            rng.choice(bots),
            rng.choice((0, 0, 5, 900)),
            rng.random() < 0.2,
            reads_aloud=rng.random() < 0.2,
        )
        for colour in rng.sample(COLOURS, rng.choice((2, 2, 3, 8)))
    ]
    return {
        "rules": rng.choice((random_rules, playable_rules))(
            rng, targets=(1, 7, 7, 20, 20, 30, 1000)
        ),
        "seats": tuple(seats),
        "first": None,
        "real_dice": rng.random() < 0.3,
        "together": rng.random() < 0.4,
        "one_roll": rng.random() < 0.3,
        "speed": rng.choice(SPEEDS),
        "coach": rng.choice(COACH_LEVELS),
        "reduced_motion": rng.random() < 0.2,
    }


def poke(pig, rng):
    kind, pad = rng.random(), rng.randrange(2)
    anywhere = tuple(rng.randint(-5, side + 5) for side in pig.canvas.size)
    # Left alone, it would leave the title screen at once and spend its life in dialogs.
    if pig.scene.name in SETTING_UP and kind < 0.3:
        kind = 0.6
    if kind < 0.5:
        key = rng.choice(KEYS) if rng.random() < 0.998 else pygame.K_F11
        key = ESC if isinstance(pig.scene, Dialog) and kind < 0.1 else key
        pig.post(pygame.KEYDOWN, key=key, mod=rng.choice((0, 0, 0, pygame.KMOD_SHIFT)))
        if rng.random() < 0.9:
            pig.post(pygame.KEYUP, key=key, mod=0)
    elif kind < 0.72:
        aimed = pig.pixel(rng.choice(pig.scene.controls()).key, rng.random(), rng.random())
        at = aimed if rng.random() < 0.8 else anywhere
        pig.post(pygame.MOUSEBUTTONDOWN, pos=at, button=rng.choice((1, 1, 1, 1, 3)))
        if rng.random() < 0.9:
            pig.post(pygame.MOUSEBUTTONUP, pos=at, button=1)
    elif kind < 0.76:
        pig.post(pygame.MOUSEMOTION, pos=anywhere)
    elif kind < 0.8:
        pig.post(pygame.MOUSEWHEEL, x=0, y=rng.randint(-3, 3))
    elif kind < 0.87:
        pig.post(pygame.TEXTINPUT, text=rng.choice(TEXTS))
    elif kind < 0.92:
        down = rng.choice((pygame.JOYBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN))
        pig.post(down, instance_id=pad, button=rng.choice((0, rng.randrange(16))))
    elif kind < 0.94:
        pig.post(
            pygame.JOYHATMOTION,
            instance_id=pad,
            hat=0,
            value=(rng.randint(-1, 1), rng.randint(-1, 1)),
        )
    elif kind < 0.96:
        pig.post(
            pygame.JOYAXISMOTION, instance_id=pad, axis=rng.randrange(6), value=rng.uniform(-1, 1)
        )
    elif kind < 0.97:
        plug = rng.choice((pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED))
        pig.post(plug, instance_id=pad, device_index=pad)
    elif kind < 0.995:
        pig.post(rng.choice(WINDOW))
    else:
        pig.resize(rng.choice(SIZES))


def check_scores_together(pig):
    view = pig.view
    is_still = view.ready and all(one.age > 3 for one in view.pigs)
    if not is_still or pig.app.window.minimised or pig.playback.todays_rules.are_on_show:
        return False
    assert view.state == pig.game.state
    table = layout_of(view.setup)
    for seat, score in enumerate(view.state.scores):
        lane = table.track.rows(len(view.pigs))[seat]
        stake = view.state.stake_of(seat)
        assert {str(score), str(score + stake)} <= set(words_in(pig, lane))
    return True


def check_scores(pig):
    if pig.scene.name != "table" or not pig.view.ready or min(pig.view.age, pig.view.turn_age) < 1:
        return False
    if pig.app.window.minimised or pig.view.age < timing.EXTRA_COINS_END_AT:
        return False
    if pig.playback.todays_rules.are_on_show:
        return False
    state = pig.game.state
    assert pig.view.state == state
    track = track_of(pig.view)
    boxes = [track.sign_box(seat) for seat in range(track.lanes)]
    if layout.top_of(pig.view).has_chips:
        boxes = [layout.CHIPS]
    written = [text for box in boxes for text in words_in(pig, box)]
    names = {seat.name for seat in pig.view.setup.seats}
    if not any(name.isdigit() for name in names):
        assert [text for text in written if text.isdigit()] == [*map(str, state.scores)]
    if state.turn_total:
        would_be = state.scores[state.current] + state.turn_total
        assert str(would_be) in words_in(pig, track.lane(state.current))
    return True


def check_way_out(pig):
    """From anywhere, plain keys lead to the title screen, and from there into a game."""
    pig.post(pygame.WINDOWRESTORED)
    pig.post(pygame.WINDOWFOCUSLOST)
    pig.post(pygame.WINDOWFOCUSGAINED)
    pig.frame()
    for _press in range(14):
        if pig.scene.name == "menu":
            break
        if pig.scene.name == "pause":
            pig.tab_to("leave")
            pig.press(ENTER)
        else:
            pig.press(ESC)
        if pig.says(_("Leave this game?")) or pig.says(_("Leave without saving?")):
            pig.tab_to("yes")
            pig.press(ENTER)
    assert pig.scene.name == "menu", pig.scene.name
    if why_endless(pig.rules):
        pig.home.variants.choose("hog" if pig.home.variants.chosen.key == "pig" else "pig")
    pig.press(SPACE)
    if pig.scene.name == "table":
        pig.playback.session.analysis.forecast.wait()
    pig.wait_until(lambda: pig.view.needs_a_person or pig.game.log, frames=400)


def main(events, first_seed=0):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    seen, per_seed = Counter(), 2000
    for seed in range(first_seed, first_seed + events // per_seed):
        print(f"seed {seed}", end="\r", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            seen += rampage(seed, per_seed, Path(folder))
    print(f"{events} events, no fault: {dict(seen.most_common())}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
