"""These tests cover the stalls and their rosettes."""

import pytest

from pig_game.engine.seats import PRIZE_HATS, Seat
from pig_game.engine.state import can_hold
from pig_game.engine.variants import VARIANTS
from pig_game.fair.rosettes import PLAYER, Progress, Rosette, closing_advice, earned
from pig_game.fair.stalls import BY_KEY, STALLS, Deed
from pig_game.strategy import make_bot
from pig_game.strategy.forecast import forecast
from pig_game.strategy.plan import HOLD
from pig_game.strategy.review import review
from pig_game.text import fair as say
from tests.benchmark.stalls import play

each_stall = pytest.mark.parametrize("stall", STALLS, ids=lambda stall: stall.key)


def going_for_the_feat(stall, seed):
    """Play a game in which the player cares only for the stall's feat, and return its log."""
    game = stall.setup(Seat("Ana", "red")).start(seed=seed)
    rival = make_bot(stall.rival, stall.rules, seed)
    deed, least = stall.feat
    hold_at_by_deed = {Deed.BANKS: 1, Deed.BEST_TURN: least}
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


@each_stall
def test_every_rosette_can_be_earned(stall):
    known = forecast(stall.rules)
    logs = [play(stall, "expert", seed) for seed in range(6)]
    won = {kind for log in logs for kind in earned(stall, log, review(known, log))}
    assert {Rosette.WIN, Rosette.WISE} <= won
    feats = [
        Rosette.FEAT in earned(stall, going_for_the_feat(stall, seed), None) for seed in range(30)
    ]
    assert sum(feats) >= 5


def test_a_wise_loser_earns_it_and_a_lucky_fool_does_not():
    stall = STALLS[-1]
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
    ("stall", "share"), [(STALLS[0], 0.8), (STALLS[-1], 0.45)], ids=["first", "last"]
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
    assert Progress().furthest == 0
    assert Progress(frozenset({(STALLS[0].key, "feat")})).furthest == 1
    last = STALLS[-1].key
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
