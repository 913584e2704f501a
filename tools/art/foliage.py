"""Fronds, broad leaves, treetops and vines, at any size and in any colours."""

import math

from noise import between, chance
from picture import Colour, Picture, Point


def arc(root: Point, angle: float, length: float, droop: float) -> list[tuple[float, float, float]]:
    """The x, y and heading of each pixel of a stem. Angles are radians clockwise from up."""
    x, y = root
    points = []
    for step in range(round(length)):
        heading = angle + math.copysign(droop, angle) * (step / length) ** 1.5
        points.append((x, y, heading))
        x, y = x + math.sin(heading), y - math.cos(heading)
    return points


def frond(picture: Picture, root: Point, angle: float, length: float, colour: Colour) -> None:
    """A drooping stem with leaflets."""
    stem = arc(root, angle, length, 1.3)
    for step in range(4, len(stem), 4):
        x, y, heading = stem[step]
        reach = length * 0.17 * math.sin((step / length) ** 0.8 * math.pi * 0.92)
        for way in (heading - 1.1, heading + 1.1):
            tip = (x + math.sin(way) * reach, y - math.cos(way) * reach + reach * 0.25)
            picture.line([(x, y), tip], 2, colour)
    picture.line([point[:2] for point in stem], 1, colour)


def broad_leaf(
    picture: Picture, root: Point, angle: float, length: float, colours: tuple[Colour, Colour]
) -> None:
    """A blade on the outer part of a stalk. The colours are the blade's and its rib's."""
    stem = arc(root, angle, length, 1.1)
    blade = stem[round(length * 0.4) :]
    for step, (x, y, _) in enumerate(blade):
        swell = math.sin(((step + 1) / len(blade)) ** 0.7 * math.pi)
        picture.disc((x, y), 0.6 + length * 0.12 * swell, colours[0])
    picture.line([(x - 0.5, y - 0.5) for x, y, _ in stem[:-3]], 1, colours[1])


def leaf_clump(picture: Picture, middle: Point, radius: float, dark: Colour, lit: Colour) -> None:
    """A dome with a ragged edge, lit from the top right."""
    seed = round(middle[0] * 7 + middle[1] * 131)
    dab = 1.3 + radius / 14
    for colour, x, y, size in (
        (lit, middle[0], middle[1], radius),
        (dark, middle[0] - radius * 0.14, middle[1] + radius * 0.24, radius * 0.96),
    ):
        picture.ellipse((x, y), size, size * 0.62, colour)
        dabs = round(size * 1.5)
        for i in range(dabs):
            angle = (i + chance(seed, i)) / dabs * math.tau
            out = size * between(0.9, 1.1, seed, i, colour)
            edge = (x + math.cos(angle) * out, y + math.sin(angle) * out * 0.62)
            picture.ellipse(edge, dab * 1.3, dab * 0.75, colour)


def treetop(picture: Picture, middle: Point, reach: float, dark: Colour, lit: Colour) -> None:
    """Clumps in the shape of an umbrella."""
    seed = round(middle[0])
    for across, down in (
        (0.1, -0.3),
        (-0.4, -0.17),
        (0.5, -0.1),
        (-0.75, 0.04),
        (0.8, 0.08),
        (0, 0),
    ):
        place = (middle[0] + across * reach, middle[1] + down * reach)
        leaf_clump(picture, place, reach * between(0.3, 0.44, seed, round(across * 9)), dark, lit)


def hanging_vine(picture: Picture, x: int, top: int, length: int, colour: Colour) -> None:
    for down in range(length):
        bent = x + round(math.sin(down / 9 + x) * 1.4)
        picture.put(bent, top + down, colour)
        if down % 4 == 3 and chance(x, down) < 0.75:
            side = 1 if down % 8 == 3 else -1
            picture.ellipse((bent + 0.5 + side * 2, top + down + 1), 1.9, 1.2, colour)


def slung_vine(picture: Picture, start: Point, end: Point, sag: float, colour: Colour) -> None:
    parts = [step / 40 for step in range(41)]
    points = [
        (
            start[0] + (end[0] - start[0]) * part,
            start[1] + (end[1] - start[1]) * part + sag * 4 * part * (1 - part),
        )
        for part in parts
    ]
    picture.line(points, 2, colour)
    for x, y in points[5:-5:6]:
        hanging_vine(picture, round(x), round(y), round(between(4, 22, round(x))), colour)
