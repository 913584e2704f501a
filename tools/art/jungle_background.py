"""The jungle's sky and landscape: a temple and waterfalls, seen through mist between trees."""

import math
from collections.abc import Callable

from foliage import arc, broad_leaf, frond, hanging_vine, leaf_clump, slung_vine, treetop
from landscape import LAYER_HEIGHT, WIDTH, fill_below, gradient, haze, hills, layer
from noise import between, chance, dither, wave
from palette import MIST, SUNLIGHT, WATER
from picture import CLEAR, Colour, Picture, translucent


def canopy(picture: Picture, top: Callable[[int], float], size: int, shade: int) -> None:
    """A forest seen from above its trees, in a shade of the mist and the next lighter."""
    fill_below(picture, lambda x: top(x) + size / 2, MIST[shade])
    count = round(WIDTH / size / 1.3)
    for row in range(2):
        for clump in range(count):
            x = round((clump + chance(clump, shade, row)) * WIDTH / count)
            y = top(x) + size * (row * 0.9 + between(-0.3, 0.3, clump, size))
            radius = size * between(0.7, 1.2, clump, row, size)
            leaf_clump(picture, (x, y), radius, MIST[shade], MIST[shade + 1])


def cliff(picture: Picture, middle: int, top: int, half: int, shade: int) -> None:
    """A tower of limestone with trees on it."""
    for y in range(top, LAYER_HEIGHT):
        down = y - top
        girth = half * min(1, 0.62 + math.sqrt(down) / 16) + down * 0.07
        left, right = (girth + 7 * wave(y, 400, 22, middle + way) for way in (0, 1))
        for x in range(round(middle - left), round(middle + right)):
            rib = round(x + 5 * wave(y, 400, 14, middle)) // 4
            crag = wave(y + 400 * chance(rib), 400, 13, rib)
            is_lit = crag * 0.9 + (x - middle) / girth * 0.5 > 0.78
            picture.put(x, y, MIST[shade + is_lit])
    for clump in range(half // 3):
        across = between(-0.8, 0.8, middle, clump)
        place = (middle + across * half, top + across**2 * 14 + clump % 3 * 3)
        leaf_clump(picture, place, between(7, 12, clump, top), MIST[shade], MIST[shade + 1])


def waterfall(picture: Picture, middle: int, top: int, half: int, shade: int) -> None:
    """It pours from a dark cleft in a cliff of that shade, and widens into spray."""
    foot = 262
    for y in range(top - 4, foot):
        reach = half * (1 + (y - top) / 240)
        cleft = reach + 1 + 4 * wave(y, 400, 40, middle)
        picture.rect(round(middle - cleft), y, round(2 * cleft), 1, MIST[shade - 1])
        for x in range(round(middle - reach), round(middle + reach) if y >= top else 0):
            is_foam = wave(y + 400 * chance(x), 400, 30, x) > 0.62 or y < top + 2 + 5 * chance(x)
            picture.put(x, y, WATER[is_foam])
    for side in (-1, 1):
        leaf_clump(picture, (middle + side * (half + 5), top - 3), 8, MIST[shade - 1], MIST[shade])
    for puff in range(half * 3):
        across = middle + between(-2.2, 2.2, middle, puff) * half
        picture.disc(
            (across, foot - between(0, 16, puff, middle)), 3 + puff % 4, WATER[puff % 3 == 0]
        )


def temple(picture: Picture, middle: int, top: int) -> None:
    """Terraces with a stair up the middle, under a shrine and the ring of the sun gate."""
    shadow, wall, lit = MIST[3:6]
    gate = Picture(40, 40)
    gate.disc((20, 20), 15, wall)
    for ray in range(12):
        angle = ray * math.tau / 12
        gate.disc((20 + 16 * math.sin(angle), 20 + 16 * math.cos(angle)), 2.4, wall)
    gate.disc((20, 20), 11, shadow)
    gate.disc((20, 20), 9, CLEAR)
    picture.stand(gate, middle, top + 7)
    y = top
    for half, height in [(19, 7), (27, 23)] + [(40 + 15 * tier, 19) for tier in range(7)]:
        for down in range(height):
            reach = half + (2 if down < 3 else down // 5 - 1)
            for across in range(-reach, reach):
                is_niche = 7 <= down < 13 and (across + 2) % 11 < 4 and abs(across) < half - 5
                colour = lit if down < 2 or across > reach - 9 else wall
                is_dark = is_niche or down in (3, 4) or (down > 4 and across < 7 - reach)
                picture.put(middle + across, y + down, shadow if is_dark else colour)
        y += height
    picture.rect(middle - 6, top + 14, 12, 16, MIST[2])
    picture.rect(middle - 4, top + 12, 8, 2, MIST[2])
    for row in range(top + 30, y):
        half = 11 + (row - top - 30) // 9
        picture.rect(middle - half - 6, row, 3, 1, shadow)
        picture.rect(middle - half - 3, row, 2 * half + 6, 1, lit)
        picture.rect(middle - half, row, 2 * half, 1, lit if row % 3 == 0 else wall)
    for across, down, radius in (
        (-44, 46, 9),
        (58, 66, 8),
        (-74, 85, 12),
        (-52, 88, 8),
        (88, 104, 12),
    ):
        leaf_clump(picture, (middle + across, top + down), radius, shadow, wall)
        for vine in (-5, 0, 4):
            x = middle + across + vine
            hanging_vine(picture, x, top + down, round(between(12, 30, x)), shadow)


def trunk(picture: Picture, middle: int, top: int, half: float, shade: int) -> None:
    """It leans a little, spreads into roots, and is lit from the right."""
    for y in range(top, LAYER_HEIGHT):
        centre = middle + half * 0.9 * (wave(y, 400, 3, middle) - 0.5)
        girth = half * (1 + (max(0, y - 230) / 105) ** 3 + (max(0, top + 110 - y) / 110) ** 3 * 0.6)
        for x in range(round(centre - girth), round(centre + girth)):
            across = (x - centre) / girth
            ridge = math.floor(across * half / 2.5 + 1.6 * wave(y, 400, 9, middle + 1))
            is_lit = wave(y + 400 * chance(ridge), 400, 11, ridge) + across * 0.9 > 1.02
            picture.put(x, y, MIST[shade + is_lit])


def tall_tree(picture: Picture, x: int, top: int, reach: int, shade: int) -> None:
    trunk(picture, x, top + 10, reach / 13, shade)
    for side in (-1, 1):
        fork = top + reach * between(0.6, 1, x, side)
        limb = [
            (x, fork),
            (x + side * reach * 0.4, top + reach * 0.35),
            (x + side * reach * 0.6, top),
        ]
        picture.line(limb, 3, MIST[shade])
        for vine in (0.5, 0.85):
            root = round(x + side * reach * vine)
            hanging_vine(picture, root, top, round(between(25, 70, root)), MIST[shade])
    treetop(picture, (x, top), reach, MIST[shade], MIST[shade + 1])


def palm(picture: Picture, x: int, top: int, lean: int, colour: Colour) -> None:
    picture.line([(x - lean, top + 90), (x - lean * 0.7, top + 40), (x, top)], 3, colour)
    for angle in (-1.45, -0.85, -0.3, 0.35, 0.9, 1.4):
        for step, (across, down, _) in enumerate(arc((x, top), angle, 28, 1.4)):
            leaflet = math.sin(step / 28 * math.pi) * (6 if step % 3 else 2)
            picture.rect(round(across), round(down), 1, 2 + round(leaflet), colour)


def light_shafts(picture: Picture) -> None:
    """They lighten what is drawn, and veil what lies behind it."""
    lighter = dict(zip(MIST, MIST[1:]))
    for start, width in ((250, 30), (296, 9), (470, 14), (500, 40), (690, 18)):
        for y in range(LAYER_HEIGHT):
            strength = min(1, (330 - y) / 190)
            left = round(start - y * 0.42)
            for x in range(left, round(left + width + y * 0.05)):
                found = picture.get(x, y)
                if found == CLEAR and strength > 0:
                    picture.put(x, y, translucent(SUNLIGHT, math.ceil(strength * 8) / 44))
                elif strength > dither(x, y):
                    picture.put(x, y, lighter.get(found, found))


def roof(picture: Picture, dark: Colour, lit: Colour) -> None:
    """The leaves overhead: deep at the trunks, and thin enough between to show sky to a climber."""
    for row in range(4):
        for clump in range(32):
            x = round((clump + chance(clump, row) * 0.6) * WIDTH / 32)
            depth = 0.5 + 0.5 * math.cos((x + 30) * math.tau / WIDTH)
            y = 33 + (row / 3 - 0.5) * (8 + 46 * depth) + 7 * chance(x)
            radius = between(12, 18, clump, row) + 7 * depth
            leaf_clump(picture, (x, y), radius, dark, lit)


def far_layer() -> Picture:
    picture = layer()
    for middle, top, half in ((250, 168, 26), (306, 196, 20), (540, 150, 30)):
        cliff(picture, middle, top, half, 5)
    for middle, top, half in ((172, 176, 34), (96, 134, 56), (610, 182, 36)):
        cliff(picture, middle, top, half, 4)
    for middle, top, half in ((104, 152, 9), (172, 194, 4), (610, 200, 5)):
        waterfall(picture, middle, top, half, 4)
    temple(picture, 400, 132)
    haze(picture, 246, 34, MIST[5])
    canopy(picture, hills(280, 18, 7, 41), 10, 4)
    haze(picture, 288, 26, MIST[5])
    return picture


def middle_layer() -> Picture:
    picture = layer()
    tall_tree(picture, 228, 118, 58, 3)
    tall_tree(picture, 566, 196, 40, 3)
    for x, top, lean in ((30, 226, 12), (58, 246, -8), (312, 240, 10), (498, 250, -9)):
        palm(picture, x, top, lean, MIST[3])
    canopy(picture, hills(304, 26, 6, 43), 14, 3)
    canopy(picture, hills(336, 24, 5, 47), 17, 2)
    light_shafts(picture)
    return picture


def near_layer() -> Picture:
    picture = layer()
    dark, lit = MIST[1:3]
    for middle, half, side in ((28, 19, 1), (548, 11, -1)):
        limb = [(middle, 150), (middle + side * 38, 108), (middle + side * 84, 76)]
        picture.line(limb, half // 2 + 1, dark)
        treetop(picture, (middle + side * 92, 68), 46, dark, lit)
        trunk(picture, middle, 30, half, 1)
    for start, end, sag in (((30, 100), (200, 38), 44), ((360, 36), (545, 96), 36)):
        slung_vine(picture, start, end, sag, dark)
    for vine in range(13):
        x = round((vine + chance(vine, 5)) * WIDTH / 13)
        hanging_vine(picture, x, 40, round(between(30, 105, vine, 6)), dark)
    roof(picture, dark, lit)
    for plant in range(10):
        root = ((plant + chance(plant, 8)) * WIDTH / 10, between(362, 380, plant))
        for angle in (-0.9, -0.45, -0.1, 0.3, 0.8):
            length = between(44, 66, plant, round(angle * 10))
            if plant % 3:
                frond(picture, root, angle, length, dark)
            else:
                broad_leaf(picture, root, angle, length, (dark, lit))
    canopy(picture, hills(376, 14, 6, 53), 18, 1)
    canopy(picture, hills(402, 14, 5, 59), 20, 0)
    return picture


def jungle() -> list[Picture]:
    sky = gradient((MIST[4], MIST[5], MIST[6], MIST[6], MIST[5]), 250)
    return [sky, far_layer(), middle_layer(), near_layer()]
