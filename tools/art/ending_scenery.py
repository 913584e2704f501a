"""Each theme's scenery for the ending, which is drawn at twice the game's size."""

import math

from backgrounds import cloud
from ending_shapes import (
    FAR_SHIFT,
    FAR_WIDTH,
    FLOOR,
    HEIGHT,
    NEAR_SHIFT,
    NEAR_WIDTH,
    ORB,
    ORB_RADIUS,
    SEAT,
    SKY_WIDTH,
    Scenery,
    billows,
    ledges,
    moon,
    orb_of,
    peak,
    pyramid,
    sky_of,
)
from landscape import fill_below, hills
from noise import between, chance, dither, wave
from palette import (
    AURORA,
    CAVE,
    CORAL,
    CREAM,
    DEEP,
    DESERT,
    DUSK,
    FROST,
    GOLD,
    GRASS,
    INK,
    JUNGLE,
    LEAF,
    MESA,
    MIST,
    NIGHT,
    RED,
    RUIN,
    SAND,
    SLATE,
    SNOW,
    SUNLIGHT,
    TEAL,
    VIOLET,
    WINTER,
    WOOD,
    Theme,
)
from picture import CLEAR, Colour, Picture


def overhang(down: int) -> float:
    return SEAT + 20 - 34 * math.sin(min(max(down - 6, 0) / 70, 1) * math.pi) + down // 5 % 2 * 2


def desert() -> Scenery:
    sky = sky_of((VIOLET[2], VIOLET[3], *DUSK[0:7:2], CORAL[2]), 40, (CREAM, DUSK[4], DUSK[2]))
    far = Picture(FAR_WIDTH, HEIGHT)
    for x, y, width in ((164, 52, 48), (0, 8, 48), (250, 20, 72)):
        cloud(far, x, y, width, DUSK[3], DUSK[6])
    for middle, top, half in ((36, 112, 14), (206, 110, 6), (262, 100, 17), (334, 116, 20)):
        for y in range(top, HEIGHT):
            reach = round(half + min(y - top, 2) + (y - top) // 9 + max(y - top - 20, 0) * 1.4)
            far.rect(middle - reach, y, 2 * reach, 1, DUSK[0])
            far.rect(middle - reach, y, round(reach * 0.6 + 3 * chance(y // 3, half)), 1, MESA[0])
    for base, seed, colour in ((144, 1, DUSK[0]), (162, 2, VIOLET[3]), (180, 5, VIOLET[2])):
        fill_below(far, hills(base, 12, 12, seed), colour)
    return Scenery(sky, far, ledges(DESERT, overhang), orb_of(DUSK[6], CORAL[2], DUSK[7]))


def cave() -> Scenery:
    """The way out, with the night beyond it."""
    sky = sky_of((SLATE[1], *NIGHT[:4]), 120, (SNOW[2], NIGHT[5], NIGHT[3]))
    far = Picture(FAR_WIDTH, HEIGHT)
    fill_below(far, hills(138, 16, 18, 2), NIGHT[1])
    fill_below(far, hills(150, 14, 14, 6), NIGHT[0])
    for layer, (size, body, lit) in enumerate(((1.0, 3, 5), (1.22, 2, 3), (1.5, 1, 2))):
        wall = Picture(FAR_WIDTH, HEIGHT)
        for x in range(FAR_WIDTH):
            across = (x - ORB[0] - FAR_SHIFT - 22) / (112 * size)
            half = 70 * size * math.sqrt(max(1 - across**2, 0))
            drip, stump = (30 * wave(x, FAR_WIDTH, 60, seed + layer) ** 5 for seed in (4, 9))
            wall.rect(x, 0, 1, round(82 - half + drip), DEEP[body])
            wall.rect(x, round(82 + half * 0.95 - stump * 0.5), 1, HEIGHT, DEEP[body])
        wall.rim(DEEP[body], (-1, 0), DEEP[lit])
        wall.rim(DEEP[body], (0, -1), DEEP[lit])
        far.paste(wall, 0, 0)
    for glow in range(170):
        x, y = round(between(0, FAR_WIDTH, glow, 1)), round(between(0, HEIGHT, glow, 2))
        if far.get(x, y) in DEEP[1:3]:
            far.put(x, y, TEAL[glow % 5 // 2])
    return Scenery(sky, far, ledges(CAVE, overhang), moon(NIGHT[3]))


def winter() -> Scenery:
    """A summit above the clouds, which part over a green valley."""
    sky = sky_of((SLATE[0], SLATE[1], *NIGHT[:5]), 150, (SNOW[2], NIGHT[6], NIGHT[3]))
    for x in range(140, SKY_WIDTH):
        hem = round(50 - 14 * math.sin(x / 34) - 10 * wave(x, SKY_WIDTH, 9, 4))
        height = (16 + 22 * wave(x, SKY_WIDTH, 90, 5)) * min((x - 140) / 50, 1)
        for rise in range(round(height)):
            if 0.8 * (1 - rise / height) ** 1.3 > dither(x, hem - rise):
                sky.put(x, hem - rise, (*AURORA[::-1], TEAL[1])[(rise > height / 3) - (rise < 3)])
    far = Picture(FAR_WIDTH, HEIGHT)
    for middle, top in ((30, 112), (200, 116), (166, 126)):
        peak(far, middle, top, (NIGHT[1], NIGHT[2], FROST, SNOW[1]))
    billows(far, lambda x: 140 + max(230 - x, 0) * 0.4, 4, MIST[0], MIST[2])
    pyramid(far, 292, 127, 4, RUIN[3], RUIN[5])
    billows(far, lambda x: 150 + max(230 - x, 0) * 0.4, 5, LEAF[1], LEAF[2])
    billows(far, hills(164, 6, 16, 3), 6, LEAF[0], LEAF[1])
    billows(far, lambda x: 147 + max(x - 215, 0) * 0.5, 9, NIGHT[4], NIGHT[6])
    billows(far, lambda x: 166 + max(x - 210, 0) * 0.16, 12, NIGHT[5], SNOW[1])

    near = ledges(WINTER, lambda down: SEAT + 18 + down * 0.7 + 5 * wave(down, 64, 9, 2))
    flag = Picture(24, 40)
    flag.rect(20, 1, 1, 39, WOOD[2])
    for step in range(16):
        half = 4.5 * (1 - step / 17)
        top = round(7 + 1.5 * math.sin(step / 2.5) - half)
        flag.rect(19 - step, top, 1, round(2 * half), RED[1 if step % 8 < 5 else 0])
    near.stand(flag.outlined(INK), SEAT - 42, FLOOR + 1)
    return Scenery(sky, far, near, moon(NIGHT[4]))


def sun_gate() -> Picture:
    """A ring of stones with golden points, which stands round the risen sun."""
    middle = (ORB[0] + NEAR_SHIFT, ORB[1])
    stones = 20

    def shader(x: int, y: int) -> Colour:
        across, down = x + 0.5 - middle[0], y + 0.5 - middle[1]
        out = math.hypot(across, down) - ORB_RADIUS - 2
        stone, along = divmod(math.atan2(across, -down) / math.tau * stones + 0.5, 1)
        if y >= FLOOR or out < 0:
            return CLEAR
        if out >= 12:
            length = 13 if stone % 2 == 0 else 7
            is_point = abs(stone) <= 5 and abs(along - 0.5) < 0.26 * (1 - (out - 12) / length)
            return GOLD[1 if along < 0.5 else 0] if is_point else CLEAR
        if out < 1.2:
            return GOLD[2]
        if along < 0.07:
            return RUIN[2]
        if math.hypot((along - 0.53) * 18, out - 6.5) < 2 and stone % 2 == 0:
            return GOLD[1]
        if wave(x + y, 128, 14, 2) * out > 7.2:
            return GRASS[0 if out < 10 else 1]
        return RUIN[5 if out < 3 else 4 if out < 10 else 3]

    gate = Picture.shaded(NEAR_WIDTH, HEIGHT, shader).outlined(INK)
    for across, length in ((-44, 20), (-37, 11), (33, 9), (41, 24), (46, 12)):
        top = middle[1] - round(math.sqrt((ORB_RADIUS + 4) ** 2 - across**2))
        gate.rect(middle[0] + across, top, 1, length, LEAF[1])
        for leaf in range(2, length, 3):
            gate.rect(middle[0] + across + (1 if leaf % 2 else -2), top + leaf, 2, 1, LEAF[2])
    return gate


def jungle() -> Scenery:
    """The temple's top at sunrise."""
    sky = sky_of((DEEP[4], DEEP[6], MIST[5], MIST[7], SAND[1], CORAL[2], CORAL[1]), 0, ())
    far = Picture(FAR_WIDTH, HEIGHT)
    for x, y, width in ((206, 60, 72), (0, 14, 48), (264, 16, 48)):
        cloud(far, x, y, width, SAND[1], CREAM)
    fill_below(
        far, lambda x: 134 - 22 * wave(x, FAR_WIDTH, 9, 7) * min(abs(x - 128) / 120, 1), MIST[6]
    )
    pyramid(far, 300, 104, 6, MIST[3], MIST[5])
    billows(far, hills(140, 8, 14, 1), 5, MIST[4], MIST[7])
    billows(far, hills(154, 10, 12, 2), 7, MIST[1], MIST[5])
    billows(far, hills(172, 12, 10, 3), 10, LEAF[1], LEAF[3])
    near = sun_gate()
    near.paste(ledges(JUNGLE, lambda down: SEAT + 66 + down // 16 * 16), 0, 0)
    return Scenery(sky, far, near, orb_of(SUNLIGHT, GOLD[2], SUNLIGHT, 10))


def scenery_of(theme: Theme) -> Scenery:
    return {DESERT: desert, CAVE: cave, WINTER: winter, JUNGLE: jungle}[theme]()
