"""These tests cover the stalls and their rosettes."""

from dataclasses import replace

import pytest

from pig_game.engine.moves import Hold, Roll
from pig_game.engine.seats import PRIZE_HATS, Seat
from pig_game.engine.state import can_hold
from pig_game.engine.variants import VARIANTS
from pig_game.fair.challenges import Deed, Feat
from pig_game.fair.rosettes import PLAYER, Progress, Rosette, closing_advice, earned
from pig_game.fair.stall import HeadStarts
from pig_game.fair.stalls import BIG_TENT, BY_KEY, FORK, MAIN_ROAD, SIDE_ROAD, STALLS
from pig_game.strategy import make_bot
from pig_game.strategy.forecast import forecast
from pig_game.strategy.plan import HOLD
from pig_game.strategy.review import review
from pig_game.text import fair as say
from tests.benchmark.stalls import play


def each_of(stalls):
    return pytest.mark.parametrize("stall", stalls, ids=lambda stall: stall.key)


def going_for(feat, stall, seed):
    """Play a game in which the player cares only for a feat, and return its log."""
    game = stall.setup(Seat("Ana", "red")).start(seed=seed)
    rival = make_bot(stall.rival, stall.rules, seed)
    deed, least = feat
    hold_at_by_deed = {
        Deed.BANKS: 1,
        Deed.BANKS_IN_A_ROW: 1,
        Deed.BEST_TURN: least,
        Deed.BANKED_PAST_A_SLEEPER: least,
        Deed.PECKED_BANKS: 12,
        Deed.LOOT_BANKED: 10,
        Deed.SWAP_GAIN: 20,
    }
    hold_at = hold_at_by_deed.get(deed, 50)
    dice = least if deed is Deed.DICE_BANKED else stall.rules.dice
    while (state := game.state).winner is None:
        if state.current != PLAYER:
            move = rival.choose(state)
        elif can_hold(state) and state.turn_total >= hold_at:
            move = HOLD
        else:
            move = dice
        if move == HOLD:
            game.hold()
        else:
            game.roll(dice=move)
    return game.log


@each_of(MAIN_ROAD)
def test_winning_and_choosing_well_can_be_earned(stall):
    known = forecast(stall.rules)
    logs = [play(stall, "expert", seed) for seed in range(6)]
    won = {kind for log in logs for kind in earned(stall, log, review(known, log))}
    assert {Rosette.WIN, Rosette.WISE} <= won


@each_of(STALLS)
def test_every_feat_can_be_done_by_a_player_who_tries(stall):
    for feat in filter(None, (stall.feat, stall.second_feat)):
        assert sum(feat.is_done(going_for(feat, stall, seed), PLAYER) for seed in range(30)) >= 5


@each_of(SIDE_ROAD)
def test_the_side_road_can_be_won_and_never_judges_choices(stall):
    logs = [play(stall, "steady", seed) for seed in range(40)]
    won = [kind for log in logs for kind in earned(stall, log, None)]
    assert set(won) == {Rosette.WIN, Rosette.FEAT, Rosette.SECOND_FEAT}
    assert won.count(Rosette.WIN) >= 16


# The visitor starts, both banks are empty, and 0 is a hold.
@pytest.mark.parametrize(
    ("key", "deed", "moves", "count"),
    [
        ("hen-house", Deed.PECKED_BANKS, [6, 2, 0], 1),
        ("hen-house", Deed.PECKED_BANKS, [2, 6, 0], 0),
        ("hen-house", Deed.PECKED_BANKS, [6, 2, 1, 6, 2, 0], 0),
        ("hen-house", Deed.BANKS_IN_A_ROW, [3, 0, 1, 1, 1, 3, 0, 1, 3, 0], 2),
        ("forty-winks", Deed.BANKED_PAST_A_SLEEPER, [6, 6, 0, 1, 4, 0, 5, 0], 4),
        ("robbers-den", Deed.LOOT_BANKED, [2, 0, 6, 2, 0, 5, 5, 0], 8),
        ("robbers-den", Deed.LOOT_BANKED, [2, 0, 6, 2, 0, 5, 1], 0),
        ("topsy-turvy", Deed.SWAP_GAIN, [2, 0, 6, 6, 0, 3, 3], 10),
        ("topsy-turvy", Deed.SWAP_GAIN, [2, 0, 6, 6, 0, 1, 2, 0, 1, 3], 0),
    ],
)
def test_what_the_side_roads_feats_count(key, deed, moves, count):
    stall = replace(BY_KEY[key], head_starts=HeadStarts(0, 0))
    game = replace(stall.setup(Seat("Ana", "red")), first=PLAYER).start(
        [Roll((face,)) if face else Hold() for face in moves]
    )
    assert Feat(deed, count).is_done(game.log, PLAYER)
    assert not Feat(deed, count + 1).is_done(game.log, PLAYER)


def test_the_side_road_opens_after_the_third_stall_and_leaves_the_main_road_alone():
    def open_stalls(*with_rosettes):
        progress = Progress(frozenset((stall.key, "feat") for stall in with_rosettes))
        return [stall for stall in STALLS if progress.is_open(stall)]

    assert open_stalls(MAIN_ROAD[1]) == [*MAIN_ROAD[:3]]
    assert open_stalls(FORK) == [*MAIN_ROAD[:4], SIDE_ROAD[0]]
    assert open_stalls(FORK, SIDE_ROAD[0]) == [*MAIN_ROAD[:4], *SIDE_ROAD[:2]]
    assert open_stalls(FORK, *SIDE_ROAD) == [*MAIN_ROAD[:4], *SIDE_ROAD]
    assert open_stalls(BIG_TENT) == [*MAIN_ROAD, SIDE_ROAD[0]]


def test_a_wise_loser_earns_it_and_a_lucky_fool_does_not():
    stall = BIG_TENT
    known = forecast(stall.rules)

    def first(player, winner):
        log = next(
            log
            for seed in range(99)
            if (log := play(stall, player, seed))[-1].after.winner == winner
        )
        return earned(stall, log, review(known, log))

    assert Rosette.WISE in first("expert", winner=1)
    assert first("timid", winner=0) == [Rosette.WIN]


@pytest.mark.parametrize(
    ("stall", "share"), [(STALLS[0], 0.8), (BIG_TENT, 0.45)], ids=["first", "last"]
)
def test_how_often_a_steady_player_wins(stall, share):
    wins = [play(stall, "steady", seed)[-1].after.winner == 0 for seed in range(250)]
    assert sum(wins) / len(wins) == pytest.approx(share, abs=0.07)


def test_the_road_has_every_hat_and_every_kind_of_rule():
    assert sorted(stall.hat for stall in STALLS) == sorted(PRIZE_HATS)
    rules = [stall.rules for stall in STALLS]
    assert {r.finish for r in rules} == {"first", "equal-turns", "rounds"}
    assert {card.when for r in rules for card in r.cards} == {"any", "total", "repeat"}
    for field in ("sides", "max_rolls", "life_savers", "pick_dice", "all_bad"):
        assert any(getattr(r, field) != getattr(VARIANTS["pig"], field) for r in rules)


def test_any_rosette_opens_the_next_stall_and_only_a_win_gives_golden_dice():
    assert Progress().furthest is STALLS[0]
    assert Progress(frozenset({(STALLS[0].key, "feat")})).furthest is STALLS[1]
    last = BIG_TENT.key
    assert [Progress(frozenset({(last, kind)})).golden_dice for kind in ("wise", "win")] == [
        False,
        True,
    ]


@pytest.mark.parametrize("stall", [STALLS[0], BY_KEY["catch-me"], BY_KEY["lucky-dip"]])
@pytest.mark.parametrize("player", ["timid", "greedy"])
def test_the_closing_advice_points_the_same_way_as_the_slip(stall, player):
    bold = (say.be_bold(), say.more_dice(), BY_KEY["catch-me"].idea)
    reviews = [review(forecast(stall.rules), play(stall, player, seed)) for seed in range(6)]
    with_slips = [found for found in reviews if found.verdicts[0].costliest]
    assert with_slips
    for found in with_slips:
        slip = found.verdicts[0].costliest
        assert (closing_advice(stall, found) in bold) == (slip.best_move > slip.move)
