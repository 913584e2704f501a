"""The layout of the ending's scenery, and the shapes that every theme's is built from."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from jungle_props import jungle_decoration
from landscape import fill_below
from noise import between, chance, dither, wave
from palette import GOLD, JUNGLE, SNOW, Theme
from picture import CLEAR, Colour, Picture
from plants import wild_decoration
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


def billows(
    picture: Picture, top: Callable[[int], float], size: float, body: Colour, lit: Colour
) -> None:
    """A bank of cloud, or the crowns of trees."""
    bank = Picture(picture.width, HEIGHT)
    fill_below(bank, top, body)
    for lump in range(round(picture.width / size / 1.5) + 1):
        x = round((lump + between(-0.25, 0.25, lump, body)) * size * 1.5)
        radius = size * between(0.55, 1.2, lump, lit)
        bank.ellipse((x, top(x) + 1), radius, radius * 0.85, body)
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
    decoration = jungle_decoration() if theme is JUNGLE else wild_decoration(theme)
    tall, small = decoration.tall, decoration.small
    for plant, x in ((tall[0], 22), (tall[1], 58), (tall[-1], 160)):
        near.stand(plant, x, FLOOR + 1)
    for index, x in enumerate((8, 42, 80, 178, 198)):
        near.stand(small[index % len(small)], x, FLOOR + 1)
    near.paste(rock_of(theme, is_rock), 0, 0)
    return near
