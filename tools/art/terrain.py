"""Rock and slopes. Each tile is cut from one repeating pattern of stones, lit near the air."""

import math
from dataclasses import dataclass
from functools import cache

from masonry import grass_fringe, masonry
from noise import between, chance, wave
from palette import INK, Theme
from picture import CLEAR, TILE, Colour, Picture, sheet

PATTERN = 4 * TILE
FAR = 99
OPEN_UP, OPEN_RIGHT, OPEN_DOWN, OPEN_LEFT = 1, 2, 4, 8

# Pixels of lit rock below a floor, behind a wall and above a ceiling.
FLOOR_RIM, WALL_RIM, CEILING_RIM = 15, 11, 8

# The heights of each slope's left and right ends, in the order of cy_cell.
SLOPES = ((0, 16), (16, 0), (0, 8), (8, 16), (16, 8), (8, 0))


@dataclass(frozen=True)
class Air:
    """How many pixels lie between a pixel and the air on each side."""

    up: int = FAR
    right: int = FAR
    down: int = FAR
    left: int = FAR

    def depth(self) -> float:
        """0 at the surface, and 1 where the light ends."""
        return min(
            self.up / FLOOR_RIM, min(self.left, self.right) / WALL_RIM, self.down / CEILING_RIM
        )


@cache
def stone_at(stones: tuple[int, int], x: int, y: int) -> int:
    """The number of the stone that covers a pixel of the pattern."""
    across, down = stones
    u, v = x % PATTERN * across / PATTERN, y % PATTERN * down / PATTERN

    def distance(cell: tuple[int, int]) -> float:
        column, row = cell[0] % across, cell[1] % down
        dx = cell[0] + row % 2 / 2 + between(0, 0.6, column, row, 1) - u
        dy = cell[1] + between(0.25, 0.75, column, row, 2) - v
        return abs(dx) ** 3 + abs(dy) ** 3

    near = [(int(u) + i, int(v) + j) for i in range(-2, 2) for j in range(-1, 2)]
    column, row = min(near, key=distance)
    return row % down * across + column % across


def rock(theme: Theme, x: int, y: int, depth: float) -> Colour:
    stones = theme.stones
    if stones is None:
        return masonry(x, y, depth)
    stone = stone_at(stones, x, y)
    is_gap = stone != stone_at(stones, x, y + 1) or stone != stone_at(stones, x + 1, y)
    is_top = stone != stone_at(stones, x, y - 1)
    is_foot = stone != stone_at(stones, x, y + 2)
    shade = depth + between(0, 0.22, stone, 3)
    if shade >= 1:
        return theme.rock[0 if is_gap or chance(stone, 4) < 0.45 else 1]
    if shade >= 0.87:
        return theme.rock[1 if is_gap else 2]
    if shade >= 0.7:
        return theme.rock[2 if is_gap else 3]
    return theme.rock[2 if is_gap else 5 if is_top else 3 if is_foot else 4]


def ground(theme: Theme, x: int, y: int, air: Air) -> Colour:
    side = min(air.left, air.right)
    corner = side + min(air.up, air.down)
    if corner < 2:
        return CLEAR
    if corner == 2 or min(side, air.up, air.down) == 0:
        return INK
    least, most = theme.cap_depth
    cap = round(least + (most - least) * wave(x, PATTERN, 16, 5))
    if theme.stones is None:
        cap += grass_fringe(x)
    if air.up < cap:
        return theme.cap[2 if air.up == 1 else 1]
    if air.up == cap:
        return theme.cap[0]
    if air.up == cap + 1 or air.down == 1:
        return theme.rock[2]
    return rock(theme, x, y, air.depth())


def block(theme: Theme, left: int, top: int, sides: int) -> Picture:
    def shader(x: int, y: int) -> Colour:
        air = Air(
            y if sides & OPEN_UP else FAR,
            TILE - 1 - x if sides & OPEN_RIGHT else FAR,
            TILE - 1 - y if sides & OPEN_DOWN else FAR,
            x if sides & OPEN_LEFT else FAR,
        )
        return ground(theme, left + x, top + y, air)

    return Picture.shaded(TILE, TILE, shader)


def inner_corner(theme: Theme, left: int, top: int, corner: int) -> Picture:
    """Goes over a block that meets the air only at one corner, counted in reading order."""

    def shader(x: int, y: int) -> Colour:
        across = TILE - 1 - x if corner % 2 else x
        down = y / FLOOR_RIM if corner < 2 else (TILE - 1 - y) / CEILING_RIM
        depth = math.hypot(across / WALL_RIM, down)
        if depth == 0:
            return INK
        return rock(theme, left + x, top + y, depth) if depth < 1 else CLEAR

    return Picture.shaded(TILE, TILE, shader)


def slope(theme: Theme, left: int, top: int, ends: tuple[int, int], beneath: bool) -> Picture:
    """The slope itself, or what it lays over the block beneath it."""

    def shader(x: int, y: int) -> Colour:
        height = math.ceil(ends[0] + (ends[1] - ends[0]) * (x + 0.5) / TILE)
        up = y + height - (0 if beneath else TILE)
        if up < 0 or (beneath and up >= FLOOR_RIM):
            return CLEAR
        return ground(theme, left + x, top + y, Air(up=up))

    return Picture.shaded(TILE, TILE, shader)


def terrain_sheet(theme: Theme) -> Picture:
    return sheet(
        [
            [block(theme, left, top, sides) for sides in range(16)]
            + [inner_corner(theme, left, top, corner) for corner in range(4)]
            + [slope(theme, left, top, ends, False) for ends in SLOPES]
            + [slope(theme, left, top, ends, True) for ends in SLOPES]
            for top in range(0, PATTERN, TILE)
            for left in range(0, PATTERN, TILE)
        ],
        TILE,
        TILE,
    )
