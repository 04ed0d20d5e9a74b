"""Dice, coins and the other things that are knocked, dropped or broken."""

from collections.abc import Iterator
from functools import partial

from synth.waves import (
    Luck,
    Sound,
    Wave,
    burst,
    curve,
    echo,
    full,
    hiss,
    mix,
    pitch_of,
    strike,
    wander,
)

# G major pentatonic: the band's key, and no two neighbours clash when they overlap.
CHINKS = [f"{note}{octave}" for octave in (5, 6, 7) for note in "DEGAB"]


def wood(luck: Luck, hz: float, life: float) -> Wave:
    modes = [
        (
            hz * ratio * luck.uniform(0.95, 1.05),
            life / ratio**0.6,
            luck.uniform(0.6, 1) / ratio**0.4,
        )
        for ratio in (1, 1.6, 2.3, 3.1, 4.4)
    ]
    return full(mix((0, strike(7 * life, *modes)), (0, burst(luck, life / 4, hz, 6 * hz))))


def knock(luck: Luck) -> Wave:
    return wood(luck, luck.uniform(520, 760), 0.012)


def thud(luck: Luck) -> Wave:
    """Felt takes the ring out of it, and the die rocks once before it lies flat."""
    hz = luck.uniform(200, 250)
    hit = mix((0, wood(luck, hz, 0.016)), (0, 0.6 * burst(luck, 0.012, 150, 700)))
    return mix((0, hit), (luck.uniform(0.04, 0.06), 0.25 * wood(luck, 1.2 * hz, 0.01)))


def rattle(luck: Luck) -> Wave:
    starts = [0, *(0.016 * n + luck.uniform(-0.007, 0.007) for n in range(1, 9))]
    return mix(
        *((at, luck.uniform(0.4, 1) * wood(luck, luck.uniform(1100, 1900), 0.004)) for at in starts)
    )


def bounces(luck: Luck, gap: float, count: int) -> Iterator[tuple[float, float]]:
    """When and how hard a dropped thing lands, each time sooner and softer."""
    at, force = 0.0, 1.0
    for _ in range(count):
        yield at, force
        at += gap * force * luck.uniform(0.8, 1.2)
        force *= luck.uniform(0.62, 0.78)


def clatter(luck: Luck) -> Wave:
    dice = [(start, luck.uniform(550, 1200)) for start in (0, *luck.uniform(0.01, 0.11, 4))]
    return mix(
        *(
            (start + at, force * wood(luck, hz, 0.007))
            for start, hz in dice
            for at, force in bounces(luck, 0.085, 4)
        )
    )


def chink(luck: Luck, note: str) -> Wave:
    """A clear note, under the brief out-of-tune partials that make it metal."""
    hz = pitch_of(note)
    ring = strike(0.14, (hz, 0.04, 1), (2.76 * hz, 0.018, 0.35), (5.4 * hz, 0.01, 0.2))
    return mix((0, ring), (0, 0.45 * coin(luck, luck.uniform(3600, 4200), 0.012)))


def coin(luck: Luck, hz: float, life: float) -> Wave:
    # The ways that a free disc can ring; how much each does depends on where it is hit.
    modes = [
        (hz * ratio, life / ratio, luck.uniform(0.3, 1)) for ratio in (1, 1.02, 1.68, 2.3, 2.36)
    ]
    return full(mix((0, strike(5 * life, *modes)), (0, 5 * burst(luck, 0.0045, 2300, 9000))))


def coins(luck: Luck) -> Wave:
    """Coins land on coins, inside hollow china."""
    drops = []
    for n in range(9):
        start, hz = 0.062 * n + luck.uniform(0, 0.04) * bool(n), luck.uniform(2900, 4600)
        drops.append((start, 0.1 * strike(0.08, (490, 0.016, 1), (1240, 0.012, 0.6))))
        drops += [
            (start + at, force * coin(luck, hz, 0.016)) for at, force in bounces(luck, 0.08, 3)
        ]
    return echo(luck, mix(*drops), 0.2, 0.3)


def spill(luck: Luck) -> Wave:
    dropped = [(start, luck.uniform(3100, 5200)) for start in (0, *luck.uniform(0.02, 0.3, 4))]
    hits = [
        (start + at, (1 - 1.5 * start) * force * coin(luck, hz, 0.019))
        for start, hz in dropped
        for at, force in bounces(luck, 0.19, 8)
    ]
    return echo(luck, mix(*hits), 0.2, 0.4)


def shard(luck: Luck, life: float) -> Wave:
    modes = [(luck.uniform(1500, 7500), life * luck.uniform(0.4, 1), 1.0) for _ in range(7)]
    return full(mix((0, strike(6 * life, *modes)), (0, 3 * burst(luck, 0.003, 1500, 8000))))


def crack(luck: Luck) -> Wave:
    """A split runs through the china, it gives way, and the pieces settle."""
    split = [(at, 0.45 * shard(luck, 0.004)) for at in (0, 0.03, 0.048)]
    body = [(0.09, wood(luck, 620, 0.02)), (0.09, burst(luck, 0.04, 1200, 7000))]
    pieces = [
        (0.09 + at, luck.uniform(0.3, 0.9) * (1 - 1.7 * at) * shard(luck, 0.025))
        for at in 0.5 * luck.random(20) ** 2
    ]
    return mix(*split, *body, *pieces)


def lock(luck: Luck) -> Wave:
    """The shackle slides in, and the latch springs shut."""
    latch = mix((0, shard(luck, 0.014)), (0, wood(luck, 480, 0.014)))
    return mix(
        (0, 0.6 * shard(luck, 0.006)), (0.02, 0.1 * burst(luck, 0.02, 2500, 6000)), (0.075, latch)
    )


def snap(luck: Luck) -> Wave:
    """The tape parts, and its ends flutter away."""
    flaps = [(0.04 * n, 0.35 / n * burst(luck, 0.009, 600, 3500)) for n in range(1, 5)]
    return mix((0, burst(luck, 0.012, 900, 7000)), (0, 0.6 * wood(luck, 380, 0.012)), *flaps)


def gallop(luck: Luck) -> Wave:
    """Three strides, played on coconut shells."""

    def hoof(hz: float) -> Wave:
        clop = wood(luck, hz * luck.uniform(0.94, 1.06), 0.009)
        return mix((0, clop), (0.004, 0.5 * burst(luck, 0.013, 120, 1200)))

    stride = ((0, 640, 0.6), (0.058, 520, 0.7), (0.122, 430, 1))
    return mix(*((0.25 * n + at, force * hoof(hz)) for n in range(3) for at, hz, force in stride))


def scratch(luck: Luck) -> Wave:
    seconds = luck.uniform(0.13, 0.18)
    paper = abs(1 + 0.5 * wander(luck, seconds, 500))
    lead = hiss(luck, seconds, 1800, 5000) * paper * curve(seconds, 0, 0.7, 1, 0.8, 0.4, 0)
    return mix((0, lead), (0, 1.5 * wood(luck, 700, 0.004)))


def firework(luck: Luck) -> Wave:
    """A distant bang, then the crackle of its stars."""
    bang = mix((0, burst(luck, 0.012, 200, 1600)), (0, 0.5 * burst(luck, 0.06, 50, 300)))
    stars = [
        (at, 0.55 * luck.random() ** 2 * burst(luck, luck.uniform(0.0014, 0.004), 250, 2600))
        for at in luck.triangular(0.2, 0.5, 1.8, 95)
    ]
    return echo(luck, mix((0, bang), *stars), 0.65, 0.2)


def bell(_: Luck) -> Wave:
    """A hand bell, rung four times. A bell's partials are not in tune with one another."""
    hz = pitch_of("G5")
    modes = ((0.5, 0.5, 0.3), (1, 0.42, 1), (1.2, 0.3, 0.5), (2, 0.22, 0.6), (2.7, 0.1, 0.4))
    ring = strike(1.1, *((hz * ratio, life, loud) for ratio, life, loud in modes))
    return mix(*((0.2 * n, (1, 0.75)[n % 2] * ring) for n in range(4)))


def tick(_: Luck) -> Wave:
    return strike(0.05, (1250, 0.008, 1), (2600, 0.004, 0.4))


def sounds() -> Iterator[Sound]:
    yield Sound("rattle", rattle, 0.55, (0, 1, 2))
    yield Sound("knock", knock, 0.55, (0, 1, 2, 3))
    yield Sound("thud", thud, 0.6, (0, 1, 2))
    yield Sound("clatter", clatter, 0.7, (0, 1, 2))
    for step, note in enumerate(CHINKS):
        # The ear is keener at the top of the scale.
        yield Sound(f"chink-{step}", partial(chink, note=note), 0.6 - 0.012 * step)
    yield Sound("coins", coins, 0.6, (19, 39, 48))
    yield Sound("spill", spill, 0.6, (11, 20))
    yield Sound("crack", crack, 0.85, (15,))
    yield Sound("lock", lock, 0.6, (0,))
    yield Sound("snap", snap, 0.65, (0,))
    yield Sound("gallop", gallop, 0.55, (0,))
    yield Sound("scratch", scratch, 0.25, (0, 1))
    yield Sound("firework", firework, 0.75, (3, 10, 17))
    yield Sound("bell", bell, 0.7)
    yield Sound("tick", tick, 0.25)
