"""What looks the same in every theme: coins, hazards, springs, ice, flags, bumpers and wind."""

import math

from palette import CREAM, GOLD, ICE, INK, RED, SLATE, SNOW, TEAL, WHITE, WOOD
from picture import CLEAR, TILE, Colour, Picture, Point, sheet
from terrain import OPEN_DOWN, OPEN_LEFT, OPEN_RIGHT, OPEN_UP

LEGEND = {
    "k": INK,
    "w": WHITE,
    "c": CREAM,
    "s": SNOW[1],
    "m": SLATE[5],
    "n": SLATE[3],
    "p": RED[2],
    "r": RED[1],
    "q": RED[0],
    "g": GOLD[1],
    "y": GOLD[2],
    "h": GOLD[0],
    "d": WOOD[0],
    "e": WOOD[1],
    "f": WOOD[2],
    "l": WOOD[3],
    "t": TEAL[1],
}

STAR = """
    ....y....
    ...yyg...
    ...yyg...
    yyyywgggg
    .yyygggh.
    ..ygggh..
    ..ggggg..
    .gghhhgg.
    .gh...hh.
"""


def on_tile(picture: Picture) -> Picture:
    tile = Picture(TILE, TILE)
    tile.stand(picture, TILE // 2, TILE)
    return tile


def coin(frame: int) -> Picture:
    across = (5, 4.2, 2.4, 1, 2.4, 4.2)[frame]
    tile = Picture(TILE, TILE)
    tile.ellipse((8, 8), across, 5.3, GOLD[1])
    tile.rim(GOLD[1], (0, -1), GOLD[2])
    tile.rim(GOLD[1], (-1, 0), GOLD[2])
    tile.rim(GOLD[1], (0, 1), GOLD[0])
    tile.rim(GOLD[1], (1, 0), GOLD[0])
    if across > 2:
        middle = 7 + (0, 1, 0, 0, 0, -1)[frame]
        tile.rect(middle + 1, 6, 1, 5, GOLD[0])
        tile.rect(middle, 5, 1, 5, WHITE)
    return tile.outlined(INK)


def spikes() -> list[Picture]:
    """Up, down, left and right."""
    tooth = Picture.parse(
        """
        ...kk...
        ..kwpk..
        ..kwpk..
        .kwwprk.
        .kwprrk.
        kwprrrqk
        kprrrqqk
        krrrqqqk
        """,
        LEGEND,
    )
    tile = Picture(TILE, TILE)
    tile.paste(tooth, 0, 8)
    tile.paste(tooth, 8, 8)
    return [tile, tile.turned(2).mirrored(), tile.turned(3), tile.turned(3).mirrored()]


def thorns() -> Picture:
    tile = Picture(TILE, TILE)
    quarter = Picture.parse(
        """
        ........
        .......w
        ..w....w
        ...wp..p
        ...prrrr
        ....rrrq
        ....rrqq
        .wwprqqk
        """,
        LEGEND,
    )
    for turn, (x, y) in enumerate(((0, 0), (8, 0), (8, 8), (0, 8))):
        tile.paste(quarter.turned(turn), x, y)
    return tile.outlined(INK)


def spring(height: int) -> Picture:
    tile = Picture(TILE, TILE)
    top = TILE - height
    for y in range(top + 4, TILE - 2):
        lit = (y - top) % 2 == 1
        tile.rect(4 if lit else 5, y, 8 if lit else 6, 1, SNOW[1] if lit else SLATE[3])
    tile.rect(2, TILE - 2, 12, 2, SLATE[4])
    tile.rect(2, TILE - 1, 12, 1, SLATE[3])
    tile.rect(1, top + 1, 14, 3, TEAL[1])
    tile.rect(2, top + 1, 12, 1, TEAL[2])
    tile.rect(1, top + 3, 14, 1, TEAL[0])
    return tile.outlined(INK)


def sign() -> Picture:
    return on_tile(
        Picture.parse(
            """
            .......fe.......
            .llllllllllllll.
            .lfffffffffffff.
            .lfddfdddfddffe.
            .lffffffffffffe.
            .lfdddfddddfffe.
            .lffffffffffffe.
            ..eeeeeeeeeeeee.
            .......dd.......
            .......fe.......
            .......fe.......
            .......fe.......
            .......fe.......
            """,
            LEGEND,
        )
    ).outlined(INK)


def arrow() -> Picture:
    tile = Picture(TILE, TILE)
    for row in range(5):
        tile.rect(7 - row, 3 + row, 2 + 2 * row, 1, CREAM)
    tile.rect(6, 8, 4, 3, WOOD[2])
    return tile.outlined(INK)


def ice(sides: int) -> Picture:
    def shader(x: int, y: int) -> Colour:
        up = y if sides & OPEN_UP else TILE
        down = TILE - 1 - y if sides & OPEN_DOWN else TILE
        left = x if sides & OPEN_LEFT else TILE
        right = TILE - 1 - x if sides & OPEN_RIGHT else TILE
        if min(up, down) + min(left, right) == 0:
            return CLEAR
        if min(up, down, left, right) == 0:
            return INK
        if up == 1:
            return WHITE
        if up <= 3 or left == 1:
            return ICE[2]
        if down <= 2 or right == 1:
            return ICE[0]
        return ICE[2] if x + y in (11, 12, 15) and 5 <= y <= 11 and x > 1 else ICE[1]

    return Picture.shaded(TILE, TILE, shader)


def pole(height: int, top: int) -> Picture:
    picture = Picture(32, height)
    picture.rect(12, top, 1, height, WOOD[3])
    picture.rect(13, top, 1, height, WOOD[1])
    picture.rect(10, height - 4, 6, 2, SLATE[5])
    picture.rect(9, height - 2, 8, 2, SLATE[4])
    return picture


def ripple(x: int, frame: int) -> float:
    return math.sin(x / 2.4 - frame * math.tau / 4) * min(1.3, x / 4)


def checkpoint(frame: int | None) -> Picture:
    """Its pennant hangs limp until it is reached."""
    picture = pole(32, 6)
    picture.disc((13, 5), 2, SLATE[5] if frame is None else GOLD[1])
    if frame is None:
        for row, width in enumerate((2, 3, 4, 5, 5, 5, 4, 4, 3, 3, 2, 1)):
            picture.rect(14, 9 + row, width, 1, SNOW[1])
            picture.put(13 + width, 9 + row, SLATE[5])
    else:
        for x in range(14):
            lift = ripple(x, frame)
            reach = round(4.4 * (1 - x / 15))
            middle = 12 + round(lift)
            picture.rect(14 + x, middle - reach, 1, 2 * reach + 1, TEAL[1])
            picture.put(14 + x, middle - reach, TEAL[2])
            picture.put(14 + x, middle + reach, TEAL[0])
    return picture.outlined(INK)


def goal(frame: int) -> Picture:
    picture = pole(48, 8)
    picture.paste(Picture.parse(STAR, LEGEND), 8, 1)
    for x in range(16):
        lift = ripple(x, frame)
        shaded = lift > ripple(x - 1, frame)
        for y in range(12):
            light = (x // 4 + y // 4) % 2 == 0
            colours = (SLATE[1], SNOW[0]) if shaded else (SLATE[2], WHITE)
            picture.put(14 + x, 12 + y + round(lift), colours[light])
    return picture.outlined(INK)


def bumper(size: int, lit: bool) -> Picture:
    picture = Picture(size, size)
    middle = size / 2
    picture.disc((middle, middle), middle - 1, CREAM if lit else TEAL[0])
    picture.disc((middle - 0.4, middle - 0.6), middle - 1.8, WHITE if lit else TEAL[1])
    picture.disc((middle, middle), middle * 0.62, GOLD[1] if lit else CREAM)
    picture.disc((middle, middle), middle * 0.4, WHITE if lit else TEAL[0])
    picture.disc((middle, middle), middle * 0.24, WHITE if lit else TEAL[2])
    picture.rim(TEAL[1], (0, -1), TEAL[2])
    return picture.outlined(INK)


def gust(frame: int) -> Picture:
    """A streak that runs to the right and curls up."""
    path: list[Point] = [(x, 10) for x in range(12)]
    path += [(12, 9), (13, 9), (14, 8), (14, 7), (14, 6), (13, 5), (12, 5), (11, 6), (11, 7)]
    start, end = ((0, 4), (0, 8), (0, 12), (1, 16), (2, 21), (6, 21), (11, 21), (17, 21))[frame]
    tile = Picture(TILE, TILE)
    for x, y in path[start:end]:
        tile.put(int(x), int(y), WHITE)
    if 1 < frame < 6:
        tile.rect(frame - 1, 13, 5, 1, SNOW[1])
    return tile


def objects_sheet() -> Picture:
    result = Picture(256, 128)
    small = [coin(frame) for frame in range(6)] + spikes()
    small += [thorns(), spring(9), spring(6), spring(15), sign(), arrow()]
    result.paste(sheet([small, [ice(sides) for sides in range(16)]], TILE, TILE), 0, 0)
    large = [checkpoint(frame) for frame in (None, 0, 1, 2, 3)]
    result.paste(sheet([large + [bumper(32, False), bumper(32, True)]], 32, 32), 0, 32)
    result.paste(sheet([[bumper(16, False), bumper(16, True)]], TILE, TILE), 224, 32)
    result.paste(sheet([[goal(frame) for frame in range(4)]], 32, 48), 0, 64)
    right = [gust(frame) for frame in range(8)]
    left = [tile.mirrored() for tile in right]
    winds = [right, left, [tile.turned(3) for tile in right], [tile.turned(1) for tile in right]]
    result.paste(sheet(winds, TILE, TILE), 128, 64)
    return result
