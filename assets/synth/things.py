"""This module makes the sounds of dice, coins and whatever is knocked, dropped or broken."""

from collections.abc import Iterator
from functools import partial

from assets.synth.waves import (
    Rng,
    Sound,
    Wave,
    burst,
    curve,
    hiss,
    mix,
    normalise_peak,
    pitch_of,
    random_curve,
    reverb,
    strike,
)

# G major pentatonic is in the band's key, and no two neighbours clash when they overlap.
CHINKS = [f"{note}{octave}" for octave in (5, 6, 7) for note in "DEGAB"]


def wood(rng: Rng, hz: float, life: float) -> Wave:
    """Make the sound of wood that is struck, with its lowest partial near `hz`."""
    modes = [
        (
            hz * ratio * rng.uniform(0.95, 1.05),
            life / ratio**0.6,
            rng.uniform(0.6, 1) / ratio**0.4,
        )
        for ratio in (1, 1.6, 2.3, 3.1, 4.4)
    ]
    return normalise_peak(mix((0, strike(7 * life, *modes)), (0, burst(rng, life / 4, hz, 6 * hz))))


def knock(rng: Rng) -> Wave:
    """Make the sound of a die hitting the rim of the tray."""
    return wood(rng, rng.uniform(520, 760), 0.012)


def thud(rng: Rng) -> Wave:
    """Make the sound of a die that lands on felt, and rocks once before it lies flat."""
    hz = rng.uniform(200, 250)
    hit = mix((0, wood(rng, hz, 0.016)), (0, 0.6 * burst(rng, 0.012, 150, 700)))
    return mix((0, hit), (rng.uniform(0.04, 0.06), 0.25 * wood(rng, 1.2 * hz, 0.01)))


def rattle(rng: Rng) -> Wave:
    """Make the sound of dice being shaken."""
    starts = [0, *(0.016 * n + rng.uniform(-0.007, 0.007) for n in range(1, 9))]
    hits = []
    for start in starts:
        force = rng.uniform(0.4, 1)
        hits.append((start, force * wood(rng, rng.uniform(1100, 1900), 0.004)))
    return mix(*hits)


def drum(rng: Rng) -> Wave:
    """Make a few strokes on a snare drum. Played again and again, they make a drum roll."""
    strokes = []
    for number in range(5):
        skin = strike(0.12, (rng.uniform(185, 200), 0.02, 1), (330, 0.012, 0.5))
        stroke = mix((0, 0.5 * skin), (0, normalise_peak(burst(rng, 0.022, 1200, 6000))))
        strokes.append((0.038 * number, rng.uniform(0.75, 1) * stroke))
    return mix(*strokes)


def bounces(rng: Rng, gap: float, count: int) -> Iterator[tuple[float, float]]:
    """Yield when and how hard a dropped thing lands, each time sooner and softer."""
    at = 0.0
    force = 1.0
    for _ in range(count):
        yield at, force
        at += gap * force * rng.uniform(0.8, 1.2)
        force *= rng.uniform(0.62, 0.78)


def clatter(rng: Rng) -> Wave:
    """Make the sound of five dice bouncing."""
    dice = [(start, rng.uniform(550, 1200)) for start in (0, *rng.uniform(0.01, 0.11, 4))]
    hits = []
    for start, hz in dice:
        for at, force in bounces(rng, 0.085, 4):
            hits.append((start + at, force * wood(rng, hz, 0.007)))
    return mix(*hits)


def chink(rng: Rng, note: str) -> Wave:
    """Make a clear note, under the brief out-of-tune partials that make it sound like metal."""
    hz = pitch_of(note)
    ring = strike(0.14, (hz, 0.04, 1), (2.76 * hz, 0.018, 0.35), (5.4 * hz, 0.01, 0.2))
    return mix((0, ring), (0, 0.45 * coin(rng, rng.uniform(3600, 4200), 0.012)))


def coin(rng: Rng, hz: float, life: float) -> Wave:
    """Make the sound of one coin being struck."""
    # These are the ways that a free disc can ring. How much each does depends on where it is hit.
    modes = [
        (hz * ratio, life / ratio, rng.uniform(0.3, 1)) for ratio in (1, 1.02, 1.68, 2.3, 2.36)
    ]
    return normalise_peak(
        mix((0, strike(5 * life, *modes)), (0, 5 * burst(rng, 0.0045, 2300, 9000)))
    )


def coins(rng: Rng) -> Wave:
    """Make the sound of coins landing on coins, inside hollow china."""
    drops = []
    for n in range(9):
        lateness = rng.uniform(0, 0.04)
        start = 0.062 * n + lateness if n > 0 else 0
        hz = rng.uniform(2900, 4600)
        drops.append((start, 0.1 * strike(0.08, (490, 0.016, 1), (1240, 0.012, 0.6))))
        drops += [(start + at, force * coin(rng, hz, 0.016)) for at, force in bounces(rng, 0.08, 3)]
    return reverb(rng, mix(*drops), 0.2, 0.3)


def spill(rng: Rng) -> Wave:
    """Make the sound of five coins bouncing away."""
    dropped = [(start, rng.uniform(3100, 5200)) for start in (0, *rng.uniform(0.02, 0.3, 4))]
    hits = [
        (start + at, (1 - 1.5 * start) * force * coin(rng, hz, 0.019))
        for start, hz in dropped
        for at, force in bounces(rng, 0.19, 8)
    ]
    return reverb(rng, mix(*hits), 0.2, 0.4)


def shard(rng: Rng, life: float) -> Wave:
    """Make the sound of one piece of china being struck."""
    modes = [(rng.uniform(1500, 7500), life * rng.uniform(0.4, 1), 1.0) for _ in range(7)]
    return normalise_peak(
        mix((0, strike(6 * life, *modes)), (0, 3 * burst(rng, 0.003, 1500, 8000)))
    )


def crack(rng: Rng) -> Wave:
    """Make the sound of china that splits and gives way, and of its pieces settling."""
    split = [(at, 0.45 * shard(rng, 0.004)) for at in (0, 0.03, 0.048)]
    body = [(0.09, wood(rng, 620, 0.02)), (0.09, burst(rng, 0.04, 1200, 7000))]
    pieces = [
        (0.09 + at, rng.uniform(0.3, 0.9) * (1 - 1.7 * at) * shard(rng, 0.025))
        for at in 0.5 * rng.random(20) ** 2
    ]
    return mix(*split, *body, *pieces)


def lock(rng: Rng) -> Wave:
    """Make the sound of a shackle sliding in, and a latch springing shut."""
    latch = mix((0, shard(rng, 0.014)), (0, wood(rng, 480, 0.014)))
    return mix(
        (0, 0.6 * shard(rng, 0.006)), (0.02, 0.1 * burst(rng, 0.02, 2500, 6000)), (0.075, latch)
    )


def snap(rng: Rng) -> Wave:
    """Make the sound of a tape parting, and its ends fluttering away."""
    flaps = [(0.04 * n, 0.35 / n * burst(rng, 0.009, 600, 3500)) for n in range(1, 5)]
    return mix((0, burst(rng, 0.012, 900, 7000)), (0, 0.6 * wood(rng, 380, 0.012)), *flaps)


def gallop(rng: Rng) -> Wave:
    """Make three strides, as if played on coconut shells."""

    def hoof(hz: float) -> Wave:
        clop = wood(rng, hz * rng.uniform(0.94, 1.06), 0.009)
        return mix((0, clop), (0.004, 0.5 * burst(rng, 0.013, 120, 1200)))

    stride = ((0, 640, 0.6), (0.058, 520, 0.7), (0.122, 430, 1))
    clops = []
    for n in range(3):
        clops += [(0.25 * n + at, force * hoof(hz)) for at, hz, force in stride]
    return mix(*clops)


def scratch(rng: Rng) -> Wave:
    """Make the sound of one stroke of a pencil."""
    seconds = rng.uniform(0.13, 0.18)
    paper = abs(1 + 0.5 * random_curve(rng, seconds, 500))
    lead = hiss(rng, seconds, 1800, 5000) * paper * curve(seconds, 0, 0.7, 1, 0.8, 0.4, 0)
    return mix((0, lead), (0, 1.5 * wood(rng, 700, 0.004)))


def firework(rng: Rng) -> Wave:
    """Make a distant bang, and then the crackle of its stars."""
    bang = mix((0, burst(rng, 0.012, 200, 1600)), (0, 0.5 * burst(rng, 0.06, 50, 300)))
    stars = [
        (at, 0.55 * rng.random() ** 2 * burst(rng, rng.uniform(0.0014, 0.004), 250, 2600))
        for at in rng.triangular(0.2, 0.5, 1.8, 95)
    ]
    return reverb(rng, mix((0, bang), *stars), 0.65, 0.2)


def bell(_rng: Rng) -> Wave:
    """Ring a hand bell four times. A bell's partials are not in tune with one another."""
    hz = pitch_of("G5")
    modes = ((0.5, 0.5, 0.3), (1, 0.42, 1), (1.2, 0.3, 0.5), (2, 0.22, 0.6), (2.7, 0.1, 0.4))
    ring = strike(1.1, *((hz * ratio, life, loud) for ratio, life, loud in modes))
    return mix(*((0.2 * n, force * ring) for n, force in enumerate((1, 0.75, 1, 0.75))))


def tick(_rng: Rng) -> Wave:
    return strike(0.05, (1250, 0.008, 1), (2600, 0.004, 0.4))


def sounds() -> Iterator[Sound]:
    yield Sound("rattle", rattle, 0.55, (0, 1, 2))
    yield Sound("drum", drum, 0.6, (0, 1))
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
