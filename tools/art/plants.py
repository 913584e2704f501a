"""Decoration. It has no outline, no sharp points and soft colours, so it never reads as solid."""

import math
from dataclasses import dataclass

from noise import between
from palette import (
    CAVE,
    CREAM,
    DEEP,
    DESERT,
    DUSK,
    NIGHT,
    RED,
    RUST,
    SAGE,
    SAND,
    SLATE,
    SNOW,
    TEAL,
    VIOLET,
    Ramp,
    Theme,
)
from picture import CLEAR, TILE, Colour, Picture

FOSSILS = (
    "..####.. .#....#. #..##..# #.#..#.# #.#.##.# #.#....# .#.####. ..##....",
    "##.......## ########### .#########. ##.......##",
    "...#.#.#..... #..#.#.#.###. ##########.## #..#.#.#.###. ...#.#.#.....",
    ".##..... ####.... .##...## .....### ..#...#.",
)


@dataclass(frozen=True)
class Decoration:
    small: list[Picture]  # eight
    hanging: list[Picture]  # four, like the rest
    tall: list[Picture]
    buried: list[Picture]


def shade(picture: Picture, ramp: Ramp) -> Picture:
    """Lights the ramp's middle colour from the top left."""
    picture.rim(ramp[1], (0, -1), ramp[2])
    picture.rim(ramp[1], (-1, 0), ramp[2])
    picture.rim(ramp[1], (1, 0), ramp[0])
    return picture


def grass(ramp: Ramp, seed: int) -> Picture:
    tile = Picture(TILE, TILE)
    for blade in range(5):
        x, bend = 4.5 + blade * 1.5, (blade - 2) * between(0.6, 1.3, seed, blade)
        height = between(3, 7.5, blade, seed)
        tile.line(
            [(x, 16), (x + bend / 3, 16 - height / 2), (x + bend, 16 - height)], 1, ramp[blade % 2]
        )
    return tile


def stones(ramp: Ramp, seed: int) -> Picture:
    tile = Picture(TILE, TILE)
    tile.ellipse(
        (between(5, 7, seed), 16), between(3, 4.5, seed, 1), between(3, 4.5, seed, 2), ramp[1]
    )
    tile.ellipse((13, 16), 2, 2, ramp[1])
    return shade(tile, ramp)


def flower(stem: Colour, petal: Colour) -> Picture:
    tile = Picture(TILE, TILE)
    for x, height in ((5, 7), (10, 4)):
        tile.rect(x, 16 - height, 1, height, stem)
        tile.put(x + 1, 14, stem)
        tile.disc((x + 0.5, 15.5 - height), 1.2, petal)
        tile.put(x, 15 - height, CREAM)
    return tile


def bush(ramp: Ramp) -> Picture:
    tile = Picture(TILE, TILE)
    for middle, radius in (((4, 15), 3.2), ((8, 13), 4), ((12, 15), 3.2)):
        lump = Picture(TILE, TILE)
        lump.disc(middle, radius, ramp[1])
        tile.paste(shade(lump, ramp), 0, 0)
    return tile


def strands(ramp: Ramp, seed: int, leafy: bool) -> Picture:
    tile = Picture(TILE, TILE)
    for strand, x in enumerate((3, 8, 12)):
        length = round(between(3, 16, seed, strand))
        for y in range(length):
            bent = x + round(math.sin(y / 2.5 + seed + strand) * 0.8)
            tile.put(bent, y, ramp[0])
            if leafy and y % 3 == 1:
                tile.put(bent + (1 if y % 2 else -1), y, ramp[1])
            if y == length - 1:
                tile.put(bent, y, ramp[-1])
    return tile


def cactus(height: int, arms: tuple[tuple[int, int, int], ...]) -> Picture:
    """Each arm is its side, its height above the ground and its length."""
    picture = Picture(32, 48)
    for side, rise, length in arms:
        x, y = 16 + side * 8, 48 - rise
        picture.line([(16, y), (x - side, y), (x, y - 2), (x, y - length)], 4, SAGE[1])
    picture.line([(16, 50), (16, 51 - height)], 6, SAGE[1])
    shade(picture, SAGE)
    for y in range(52 - height, 48):
        if y % 6:
            picture.put(17, y, SAGE[0])
        if y % 4 == 0:
            picture.put(15, y, SAGE[2])
    picture.rect(15, 47 - height, 2, 1, RED[2])
    return picture


def prickly_pear() -> Picture:
    picture = Picture(32, 48)
    for middle, size in (((10, 37), 3.4), ((21, 35), 4), ((24, 44), 3), ((15, 43), 4.6)):
        pad = Picture(32, 48)
        pad.ellipse(middle, size, size * 1.25, SAGE[1])
        pad.put(middle[0], middle[1], SAGE[2])
        pad.put(middle[0] + 1, middle[1] - round(size * 1.25) - 1, RED[2])
        picture.paste(shade(pad, SAGE), 0, 0)
    return picture


def bare_tree(wood: Ramp, top: Colour) -> Picture:
    picture = Picture(32, 48)
    picture.line([(16, 48), (15, 40), (17, 33)], 3, wood[0])
    picture.line([(17, 33), (22, 27), (23, 21)], 2, wood[0])
    picture.line([(15, 38), (10, 32), (9, 26)], 2, wood[0])
    for twig in ([(17, 33), (15, 25), (16, 19)], [(22, 27), (28, 24)], [(10, 32), (4, 29)]):
        picture.line(twig, 1, wood[0])
    picture.rim(wood[0], (0, -1), top)
    picture.rim(wood[0], (-1, 0), wood[1])
    return picture


def mushroom(picture: Picture, x: int, height: int, radius: float, cap: Ramp) -> Picture:
    ground = picture.height
    stem = [(x, ground), (x - radius / 8, ground - height / 2), (x, ground - height)]
    picture.line(stem, max(1, round(radius / 3)), SLATE[4] if radius > 5 else VIOLET[5])
    dome = Picture(picture.width, ground)
    dome.ellipse((x, ground - height), radius, radius * 0.8, cap[1])
    dome.rect(0, ground - height + 1, picture.width, height, CLEAR)
    dome.rim(cap[1], (0, 1), cap[0])
    dome.rim(cap[1], (0, -1), cap[2])
    for spot in range(round(radius / 2) if radius > 5 else 0):
        across = round(x + (spot - radius / 4 + 0.3) * 3.4)
        dome.rect(across, ground - height - 2 - spot % 2 * 2, 2, 1, cap[2])
    picture.paste(dome, 0, 0)
    return picture


def pine(height: int) -> Picture:
    picture = Picture(32, 48)
    picture.rect(15, 40, 2, 8, SLATE[2])
    tiers = height // 8
    for tier in range(tiers):
        bottom, reach = 44 - tier * 7, 3 + (tiers - tier) * 2
        for row in range(10):
            half = max(1, round(reach * (1 - row / 11)) - (row == 0))
            for x in range(16 - half, 16 + half):
                snowy = row + 1.5 * math.sin(x * 1.3 + tier) > (3 if x < 16 else 5)
                colours = (DEEP[4], NIGHT[6]) if x < 17 else (DEEP[3], NIGHT[5])
                picture.put(x, bottom - row, colours[snowy])
    return picture


def small_plants(theme: Theme) -> list[Picture]:
    if theme is DESERT:
        dry = (RUST[4], SAND[0])
        return [
            *(grass(ramp, seed) for seed, ramp in enumerate((dry, SAGE[1:], dry, SAGE))),
            *(stones(RUST[3:], seed) for seed in range(2)),
            flower(SAGE[1], RED[2]),
            bush(SAGE),
        ]
    if theme is CAVE:
        return [
            *(grass(TEAL, seed) for seed in range(3)),
            *(stones(VIOLET[3:], seed) for seed in range(2)),
            mushroom(mushroom(Picture(TILE, TILE), 6, 5, 3.5, TEAL), 12, 3, 2, TEAL),
            mushroom(Picture(TILE, TILE), 8, 4, 3, (DUSK[0], DUSK[2], DUSK[4])),
            flower(TEAL[0], TEAL[1]),
        ]
    return [
        *(grass(SLATE[2:], seed) for seed in range(3)),
        *(stones((SLATE[3], SLATE[4], SNOW[1]), seed) for seed in range(2)),
        stones((NIGHT[5], NIGHT[6], SNOW[1]), 5),
        flower(DEEP[4], DUSK[4]),
        bush((DEEP[3], DEEP[5], SNOW[1])),
    ]


def hanging_plants(theme: Theme) -> list[Picture]:
    ramp = {DESERT: RUST[2:4], CAVE: TEAL}.get(theme, SLATE[2:4])
    return [strands(ramp, seed, theme is CAVE) for seed in range(4)]


def tall_plants(theme: Theme) -> list[Picture]:
    if theme is DESERT:
        return [
            cactus(40, ((-1, 16, 11), (1, 22, 10))),
            cactus(28, ((1, 11, 9),)),
            prickly_pear(),
            bare_tree(RUST[2:], RUST[4]),
        ]
    if theme is CAVE:
        green, purple = (DEEP[2], TEAL[0], TEAL[1]), VIOLET[3:]
        return [
            mushroom(mushroom(Picture(32, 48), 14, 28, 11, green), 25, 9, 5.5, green),
            mushroom(mushroom(Picture(32, 48), 19, 19, 9, purple), 7, 7, 4, purple),
            mushroom(Picture(32, 48), 16, 13, 8, green),
            mushroom(mushroom(Picture(32, 48), 20, 32, 8, purple), 9, 17, 7, green),
        ]
    return [pine(40), pine(32), pine(24), bare_tree(SLATE[2:], SNOW[1])]


def fossils(theme: Theme) -> list[Picture]:
    tiles = [Picture(TILE, TILE) for _ in FOSSILS]
    for tile, text in zip(tiles, FOSSILS):
        tile.stand(Picture.parse(text, {"#": theme.rock[2]}), 8, 12)
    return tiles


def wild_decoration(theme: Theme) -> Decoration:
    """For the themes of natural rock."""
    return Decoration(
        small_plants(theme), hanging_plants(theme), tall_plants(theme), fossils(theme)
    )
