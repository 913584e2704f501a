"""Each theme's scenery for the ending, which is drawn at twice the game's size."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from backgrounds import cloud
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
from plants import small_plants, tall_plants
from terrain import FAR, Air, ground

# These agree with src/view/scene/ending_scene.c.
HEIGHT = 180
SKY_WIDTH, FAR_WIDTH, NEAR_WIDTH, ORB_SIZE = 320, 352, 368, 144
FLOOR = 124
GAP = (92, 146)  # in the near layer, which the coyote leaps
SEAT = 230  # likewise, where it sits
ORB = (96, 80)  # on the screen, once it has risen
FAR_SHIFT, NEAR_SHIFT = 32, 140  # how far each layer has scrolled by then
ORB_RADIUS = 50

Shape = Callable[[int, int], bool]


@dataclass(frozen=True)
class Scenery:
    sky: Picture
    far: Picture
    near: Picture
    orb: Picture  # the sun or moon, which rises between the sky and the far layer


def sky_of(colours: Sequence[Colour], star_count: int, stars: Sequence[Colour]) -> Picture:
    """In bands from the top to the horizon, which bend round the orb."""

    def shader(x: int, y: int) -> Colour:
        glow = 0.2 * math.exp(-((math.dist((x, y), ORB) / 95) ** 2))
        band, part = divmod((y / 150 + glow) * (len(colours) - 1), 1)
        return colours[min(int(band) + (part * 2.5 - 1.5 > dither(x, y)), len(colours) - 1)]

    sky = Picture.shaded(SKY_WIDTH, HEIGHT, shader)
    for star in range(star_count):
        x, y = round(between(0, SKY_WIDTH, star, 7)), round(100 * chance(star, 8) ** 1.4)
        if star % 13 == 0:
            sky.rect(x - 1, y, 3, 1, stars[-1])
            sky.rect(x, y - 1, 1, 3, stars[-1])
        sky.put(x, y, stars[star % len(stars) if star % 13 else 0])
    return sky


def orb_of(halo: Colour, edge: Colour, face: Colour, rays: int = 0) -> Picture:
    def shader(x: int, y: int) -> Colour:
        across, down = x + 0.5 - ORB_SIZE / 2, y + 0.5 - ORB_SIZE / 2
        beyond = math.hypot(across, down) - ORB_RADIUS
        if beyond <= 0:
            return edge if (beyond + 6) / 5 > dither(x, y) else face
        reach = 12 + (10 * math.cos(math.atan2(down, across) * rays) if rays else 0)
        return halo if 0.8 * (1 - beyond / reach) > dither(x, y) else CLEAR

    return Picture.shaded(ORB_SIZE, ORB_SIZE, shader)


def moon(halo: Colour) -> Picture:
    orb = orb_of(halo, SNOW[1], SNOW[2])
    for x, y, radius in ((52, 50, 9), (88, 42, 6), (100, 72, 10), (44, 82, 5), (70, 62, 3)):
        orb.disc((x, y), radius, SNOW[0])
        orb.disc((x + 0.7, y + 0.9), radius - 0.8, SNOW[1])
    return orb


def fill_below(picture: Picture, top: Callable[[int], float], colour: Colour) -> None:
    for x in range(picture.width):
        picture.rect(x, round(top(x)), 1, HEIGHT, colour)


def hills(base: float, height: float, knots: int, seed: int) -> Callable[[int], float]:
    return lambda x: base - height * wave(x, FAR_WIDTH, knots, seed)


def billows(
    picture: Picture, top: Callable[[int], float], size: float, body: Colour, lit: Colour
) -> None:
    """A bank of cloud, or the crowns of trees."""
    bank = Picture(picture.width, HEIGHT)
    fill_below(bank, top, body)
    for lump in range(round(picture.width / size) + 1):
        x = round((lump + between(-0.4, 0.4, lump, body)) * size)
        radius = size * between(0.55, 1.1, lump, lit)
        bank.ellipse((x, top(x)), radius * 1.2, radius * 0.7, body)
    bank.rim(body, (0, -2), lit)
    picture.paste(bank, 0, 0)


def peak(picture: Picture, middle: int, top: int, colours: Sequence[Colour]) -> None:
    """The colours are of shaded rock, lit rock, shaded snow and lit snow."""
    for down in range(HEIGHT - top):
        left, right, ridge = (
            min(down / 2, 8) * (wave(down, 128, 20, middle + i) - 0.5) for i in range(3)
        )
        for x in range(round(middle - down * 1.1 + left), round(middle + down * 1.1 + right) + 1):
            snowy = down < 9 + 12 * wave(x + down // 2, FAR_WIDTH, 80, middle)
            picture.put(x, top + down, colours[2 * snowy + (x < middle + ridge * 1.6)])


def pyramid(picture: Picture, middle: int, top: int, step: int, dark: Colour, lit: Colour) -> None:
    for tier in range(6):
        half = step + tier * step * 3 // 4
        picture.rect(middle - half, top + tier * step, 2 * half, step, dark)
        picture.rect(middle - half, top + tier * step, half - step // 2, step - 1, lit)
    picture.rect(middle - step // 3, top + step // 3, 2 * (step // 3), step - step // 3, GOLD[2])


def rock_of(theme: Theme, is_rock: Shape) -> Picture:
    """Any shape in the theme's rock. It goes on past the picture's left and bottom."""
    solid = {(x, y) for x in range(-16, NEAR_WIDTH) for y in range(HEIGHT + 16) if is_rock(x, y)}

    def air(x: int, y: int, way_x: int, way_y: int) -> int:
        return next(
            (n for n in range(15) if (x + way_x * (n + 1), y + way_y * (n + 1)) not in solid), FAR
        )

    def shader(x: int, y: int) -> Colour:
        if (x, y) not in solid:
            return CLEAR
        sides = (air(x, y, *way) for way in ((0, -1), (1, 0), (0, 1), (-1, 0)))
        return ground(theme, x, y, Air(*sides))

    return Picture.shaded(NEAR_WIDTH, HEIGHT, shader)


def ledges(theme: Theme, right_edge: Callable[[int], float]) -> Picture:
    """Both sides of the gap. The right edge is a function of the depth below the floor."""

    def is_rock(x: int, y: int) -> bool:
        down = y - FLOOR
        cut = 0 if theme is JUNGLE else min(down, 8) * wave(down, 64, 6, 3)
        return down >= 0 and (x < GAP[0] - cut or GAP[1] + cut <= x < right_edge(down))

    near = Picture(NEAR_WIDTH, HEIGHT)
    tall, small = tall_plants(theme), small_plants(theme)
    for plant, x in ((tall[0], 22), (tall[1], 58), (tall[-1], 160)):
        near.stand(plant, x, FLOOR + 1)
    for index, x in enumerate((8, 42, 80, 178, 198)):
        near.stand(small[index % len(small)], x, FLOOR + 1)
    near.paste(rock_of(theme, is_rock), 0, 0)
    return near


def overhang(down: int) -> float:
    return SEAT + 20 - 34 * math.sin(min(max(down - 6, 0) / 70, 1) * math.pi) + down // 5 % 2 * 2


def desert() -> Scenery:
    sky = sky_of((VIOLET[2], VIOLET[3], *DUSK[0:7:2], CORAL[2]), 40, (CREAM, DUSK[4], DUSK[2]))
    far = Picture(FAR_WIDTH, HEIGHT)
    for x, y, width in ((150, 74, 60), (6, 30, 48), (250, 20, 72)):
        cloud(far, x, y, width, DUSK[3], DUSK[6])
    for middle, top, half in ((36, 112, 14), (226, 104, 4), (256, 98, 17), (326, 116, 22)):
        for y in range(top, HEIGHT):
            reach = round(half + min(y - top, 2) + (y - top) // 9 + max(y - top - 20, 0) * 1.4)
            far.rect(middle - reach, y, 2 * reach, 1, MESA[0])
            far.rect(middle - reach, y, round(reach * 0.6 + 3 * chance(y // 3, half)), 1, MESA[1])
    for base, seed, colour in ((146, 1, MESA[0]), (162, 2, DUSK[0]), (178, 5, VIOLET[3])):
        fill_below(far, hills(base, 12, 6, seed), colour)
    return Scenery(sky, far, ledges(DESERT, overhang), orb_of(DUSK[6], CORAL[2], DUSK[7]))


def cave() -> Scenery:
    """The way out, with the night beyond it."""
    sky = sky_of((SLATE[1], *NIGHT[:4]), 120, (SNOW[2], NIGHT[5], NIGHT[3]))
    far = Picture(FAR_WIDTH, HEIGHT)
    fill_below(far, hills(138, 16, 9, 2), NIGHT[1])
    fill_below(far, hills(150, 14, 7, 6), NIGHT[0])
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
    billows(far, hills(164, 6, 8, 3), 6, LEAF[0], LEAF[1])
    billows(far, lambda x: 144 + max(x - 200, 0) * 0.5, 9, NIGHT[4], NIGHT[6])
    billows(far, lambda x: 162 + max(x - 210, 0) * 0.16, 12, NIGHT[5], SNOW[1])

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
    sky = sky_of((DEEP[4], DEEP[6], MIST[4], MIST[6], MIST[8], SAND[1], CORAL[2]), 0, ())
    far = Picture(FAR_WIDTH, HEIGHT)
    for x, y, width in ((206, 60, 72), (0, 14, 48), (264, 16, 48)):
        cloud(far, x, y, width, MIST[8], SUNLIGHT)
    fill_below(far, lambda x: 134 - 22 * wave(x, FAR_WIDTH, 9, 7) * min(abs(x - 128) / 120, 1), MIST[6])
    pyramid(far, 300, 104, 6, MIST[3], MIST[5])
    billows(far, hills(140, 8, 7, 1), 5, MIST[4], MIST[7])
    billows(far, hills(154, 10, 6, 2), 7, MIST[1], MIST[5])
    billows(far, hills(172, 12, 5, 3), 10, LEAF[1], LEAF[3])
    near = sun_gate()
    near.paste(ledges(JUNGLE, lambda down: SEAT + 66 + down // 16 * 16), 0, 0)
    return Scenery(sky, far, near, orb_of(SUNLIGHT, GOLD[2], SUNLIGHT, 10))


def scenery_of(theme: Theme) -> Scenery:
    return {DESERT: desert, CAVE: cave, WINTER: winter, JUNGLE: jungle}[theme]()
