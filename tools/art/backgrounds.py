"""Each theme's sky and three layers of landscape, in colours too close to read as foreground."""

import math
from collections.abc import Callable, Sequence

from jungle_background import jungle
from landscape import LAYER_HEIGHT, WIDTH, fill_below, gradient, haze, hills, layer
from noise import between, chance, dither, wave
from palette import (
    AURORA,
    CAVE,
    DEEP,
    DESERT,
    DUSK,
    FROST,
    JUNGLE,
    MESA,
    NIGHT,
    TEAL,
    WINTER,
    Theme,
)
from picture import CLEAR, Colour, Picture


def stars(sky: Picture, count: int, height: int, colours: Sequence[Colour]) -> None:
    for star in range(count):
        x, y = round(between(0, WIDTH, star, 1)), round(height * chance(star, 2) ** 1.5)
        sky.put(x, y, colours[star % len(colours)])
        if star % 17 == 0:
            sky.rect(x - 1, y, 3, 1, colours[0])
            sky.rect(x, y - 1, 1, 3, colours[0])


def cloud(picture: Picture, x: int, y: int, width: int, body: Colour, lit: Colour) -> None:
    shape = Picture(width + 40, 32)
    lumps = width // 12
    for lump in range(lumps):
        swell = math.sin((lump + 0.5) / lumps * math.pi) * between(5, 13, x, lump)
        shape.ellipse((26 + lump * 12, 22), 9 + swell, 2 + swell, body)
    shape.rect(0, 23, shape.width, 9, CLEAR)
    shape.rect(6, 21, width + 26, 2, body)
    shape.rect(width // 3, 25, width // 2, 1, body)
    shape.rim(body, (0, 1), lit)
    picture.paste(shape, x, y)


def butte(picture: Picture, middle: int, top: int, half: int, dark: Colour, lit: Colour) -> None:
    """Sheer above and scree below, lit from the right."""
    cliff = between(38, 60, middle)
    for y in range(top, LAYER_HEIGHT):
        down = y - top
        scree = max(0.0, down - cliff) ** 1.08 * 1.1
        sides = [
            half + min(down, 3) + down // 14 * 2 + 3 * chance(middle + way, down // 9) + scree
            for way in (0, 1)
        ]
        left, right = round(middle - sides[0]), round(middle + sides[1])
        border = middle + half * 0.35 + 7 * chance(middle, down // 6) + scree * 0.45
        for x in range(left, right):
            ledge = down % 14 == 13 and wave(x + y * 9, WIDTH, 40, 7) > 0.45
            fluted = down < cliff and chance(x // 2, middle, down // 14) < 0.12
            picture.put(x, y, lit if (x > border) != (ledge or (fluted and x > border)) else dark)


def far_cactus(picture: Picture, x: int, ground: float, size: float, colour: Colour) -> None:
    picture.line([(x, ground + 2), (x, ground - size)], 3, colour)
    for way, rise in ((-1, 0.35), (1, 0.5)):
        elbow = (x + way * 4, ground - size * rise)
        picture.line([(x, elbow[1]), elbow, (elbow[0], elbow[1] - size * 0.3)], 2, colour)


def desert() -> list[Picture]:
    sky = gradient(DUSK[1:7], 205)
    stars(sky, 36, 70, (DUSK[4], DUSK[3]))
    for radius, colour in ((56, DUSK[6]), (38, DUSK[7])):
        sky.disc((452, 178), radius, colour)

    far = layer()
    for x, y, width in ((20, 84, 120), (230, 124, 72), (400, 70, 150), (540, 138, 60)):
        cloud(far, x, y, width, DUSK[4] if y < 120 else DUSK[5], DUSK[5] if y < 120 else DUSK[6])
    for middle, top, half in ((50, 214, 40), (235, 236, 12), (320, 220, 26), (560, 238, 34)):
        butte(far, middle, top, half, DUSK[4], MESA[2])
    fill_below(far, hills(288, 14, 8, 1), DUSK[4])

    middle_layer = layer()
    for middle, top, half in ((126, 214, 3), (165, 196, 22), (420, 250, 44), (590, 226, 6)):
        butte(middle_layer, middle, top, half, DUSK[3], MESA[1])
    fill_below(middle_layer, hills(312, 16, 6, 2), DUSK[3])

    near = layer()
    dunes = hills(340, 44, 7, 3)
    fill_below(near, dunes, DUSK[2])
    for plant in range(9):
        x = round(plant * 71 + between(0, 40, plant))
        far_cactus(near, x, dunes(x), between(9, 20, plant, 1), DUSK[2])
    fill_below(near, hills(366, 44, 5, 18), MESA[0])
    fill_below(near, hills(396, 36, 6, 8), DUSK[1])
    return [sky, far, middle_layer, near]


def cavern(seed: int, reach: float, columns: int, dark: Colour, lit: Colour) -> Picture:
    """A roof and floor with dripstones, some of which have met."""
    picture = layer()
    fill_below(picture, hills(LAYER_HEIGHT - reach * 0.6, reach * 0.5, 9, seed), dark)
    for x in range(WIDTH):
        picture.rect(x, 0, 1, round(36 + reach * (0.2 + 0.5 * wave(x, WIDTH, 11, seed + 1))), dark)
    for stone in range(11):
        middle = between(0, WIDTH, seed, stone)
        length = between(40, 70, stone, seed) + reach * 0.8
        for step in range(round(length)):
            half = min(2.5, (length - step) / 2) + 26 * (1 - step / length) ** 1.5
            half += wave(step, 64, 12, stone)
            y = 36 + step if stone % 3 else LAYER_HEIGHT - step
            picture.rect(round(middle - half), y, round(2 * half), 1, dark)
    for column in range(columns):
        middle = (column + between(0.1, 0.8, seed, column, 1)) * WIDTH / columns
        waist, girth = between(190, 260, seed, column), between(5, 11, column, seed) + 600 / reach
        for y in range(LAYER_HEIGHT):
            half = girth + abs((y - waist) / 42) ** 2.6
            left, right = (half + 5 * wave(y, 400, 26, column + way) for way in (0, 9))
            picture.rect(round(middle - left), y, round(left + right), 1, dark)
    picture.rim(dark, (-2, 0), lit)
    return picture


def giant_mushroom(picture: Picture, x: int, top: int, radius: int, dark: Colour) -> None:
    picture.line([(x + 4, LAYER_HEIGHT), (x - 3, top + 40), (x, top)], radius // 4, dark)
    cap = Picture(2 * radius, round(radius * 0.6))
    cap.ellipse((radius, cap.height), radius, cap.height, dark)
    cap.rim(dark, (0, -2), TEAL[0])
    for spot in range(radius // 5):
        across = radius * 0.35 + spot * 7
        cap.ellipse((across, cap.height * between(0.6, 0.9, x, spot)), 1.6, 1, TEAL[0])
    picture.stand(cap, x, top + 2)


def cave() -> list[Picture]:
    sky = gradient((DEEP[3], DEEP[4], DEEP[5], DEEP[5], DEEP[4]), 330)
    for x, y, colour in list(sky.pixels()):
        for start, width in ((250, 34), (300, 12), (560, 46)):
            in_shaft = 0 <= x + y * 0.4 - start < width + y * 0.1
            if in_shaft and 1.5 - y / 190 > dither(x, y):
                sky.put(x, y, DEEP[DEEP.index(colour) + 1])
    middle_layer = cavern(23, 84, 2, DEEP[2], DEEP[3])
    for x, top, radius in ((40, 268, 30), (78, 296, 17), (300, 284, 22), (560, 256, 34)):
        giant_mushroom(middle_layer, x, top, radius, DEEP[2])
    near = cavern(31, 42, 1, DEEP[1], DEEP[2])
    for glow in range(150):
        x, y = round(between(0, WIDTH, glow, 1)), round(between(0, LAYER_HEIGHT, glow, 2))
        if near.get(x, y) != CLEAR:
            near.put(x, y, TEAL[0] if glow % 4 else TEAL[1])
    return [sky, cavern(11, 130, 4, DEEP[3], DEEP[4]), middle_layer, near]


def mountain(picture: Picture, middle: int, top: int, colours: Sequence[Colour]) -> None:
    """The colours are of shaded rock, lit rock, shaded snow and lit snow."""
    for y in range(top, LAYER_HEIGHT):
        down = y - top
        rough = min(down / 2, 14)
        left, right, ridge = (rough * (wave(down, 256, 20, middle + i) - 0.5) for i in range(3))
        for x in range(round(middle - down * 1.1 + left), round(middle + down * 1.1 + right) + 1):
            snowy = down < 30 + 26 * abs(wave(x + down // 2, WIDTH, 70, middle) - 0.2)
            picture.put(x, y, colours[2 * snowy + (x < middle + ridge * 1.6 + down * 0.15)])


def forest(picture: Picture, ground: Callable[[int], float], size: float, colour: Colour) -> None:
    fill_below(picture, ground, colour)
    for tree in range(round(1900 / size)):
        x = round(between(0, WIDTH, tree, colour))
        height = round(size * between(0.5, 1, tree) * (0.5 + wave(x, WIDTH, 7, colour) * 0.7))
        for down in range(height):
            half = round(down * 0.2 + down % 5 * 0.45)
            picture.rect(x - half, round(ground(x)) + 3 - height + down, 2 * half + 1, 1, colour)


def winter() -> list[Picture]:
    sky = gradient(NIGHT[:6], 215)
    stars(sky, 130, 170, (NIGHT[6], NIGHT[4], NIGHT[5], NIGHT[3]))
    for x in range(WIDTH):
        hem = 96 - 22 * math.sin(x / 85 + 1) - 26 * wave(x, WIDTH, 9, 4)
        height = (22 + 34 * wave(x, WIDTH, 90, 5)) * math.sin(min(x / 470, 1) * math.pi)
        for rise in range(round(height)):
            if 0.6 * (1 - rise / height) ** 1.4 > dither(x, round(hem) - rise):
                sky.put(x, round(hem) - rise, AURORA[rise < height / 4])
    sky.disc((528, 72), 24, NIGHT[5])
    for crater in ((520, 63, 4), (536, 78, 6), (519, 82, 2.5), (535, 59, 2)):
        sky.disc(crater[:2], crater[2], NIGHT[4])

    far = layer()
    for middle, top in ((190, 186), (470, 190), (70, 158), (330, 168), (580, 204)):
        mountain(far, middle, top, (NIGHT[3], NIGHT[4], FROST, NIGHT[6]))
    haze(far, 262, 26, NIGHT[4])
    middle_layer, near = layer(), layer()
    forest(middle_layer, hills(312, 34, 6, 6), 24, NIGHT[3])
    forest(near, hills(356, 34, 4, 9), 50, NIGHT[2])
    forest(near, hills(404, 24, 5, 12), 64, NIGHT[1])
    return [sky, far, middle_layer, near]


def background_sheet(theme: Theme) -> Picture:
    parts = {DESERT: desert, CAVE: cave, WINTER: winter, JUNGLE: jungle}[theme]()
    result = Picture(WIDTH, sum(part.height for part in parts))
    result.rows = [row for part in parts for row in part.rows]
    return result
