"""The title's logo, the program's icon and the small icons of the menus."""

import math

from coyote_parts import LEGEND as FUR_LEGEND
from noise import dither
from objects import LEGEND, STAR, coin
from palette import CREAM, DUSK, FUR, INK, RED, RUST, SAND
from picture import CLEAR, Colour, Picture, Point, sheet

ICON = 12
LETTER_HEIGHT, PEN = 30, 10

SMALL_ICONS = (
    """..cccccc.. .cccccccc. cccccccccm cckkcckkcm cckkcckkcm cccccccccm
       .ccckkccm. ..cccccm.. ..cmcmcm.. ..cmcmcm..""",
    """...tttt... ..twwwwt.. .twwkwwwt. twwwkwwwwt twwwkwwwwt twwwkkkwwt
       twwwwwwwst .twwwwwst. ..tsssst.. ...tttt...""",
    """lwwnnwwnn. lwwnnwwnnw lnnwwnnwwn lnnwwnnwwn lwwnnwwnnw l....wwnnw
       l......... l......... f......... f.........""",
    STAR,
    """...mmmm... ..mm..mm.. ..m....m.. ..m....m.. .yyyyyyyy. .gggkkggh.
       .gggkkggh. .ggggkggh. .gggggggh. .hhhhhhhh.""",
    """..cc..cc.. ..cc..cc.. ..ll..ll.. cc......cc ll..cc..ll ...cccc...
       ..cccccc.. ..cccccc.. ..ll..ll..""",
    """........tt .......ttt ......ttt. tt...ttt.. ttt.ttt... .ttttt....
       ..ttt..... ...t......""",
)

# The left half of the face.
FACE = """
    ..dd..........
    ..ddd.........
    ..dddf........
    ..ffffl.......
    ..fppffl......
    ..fpppffl.....
    ..fppppfl.....
    ..fpcppffl....
    ..ffpcpfflllll
    ...ffccfllllll
    ...fffffflllll
    ...fffffffllll
    ..ffffeeefflll
    ..fffffwkkffll
    .ffffffkkkffll
    ccffffffkkffll
    .cccffffffffll
    ccccccfffffflf
    ..scccccffffff
    ...scccccfffff
    .....sccccffff
    ....tttsccfdkk
    ....utttsccckk
    .....utttsccck
    ......utttsccc
    ........uttttt
    ..........uttt
    ............uu
"""


def icons_sheet() -> Picture:
    pictures = [Picture.shaded(ICON, ICON, lambda x, y: coin(0).get(x + 2, y + 2))]
    for text in SMALL_ICONS:
        shape, tile = Picture.parse(text, LEGEND), Picture(ICON, ICON)
        tile.stand(shape, ICON // 2, (ICON + shape.height) // 2)
        pictures.append(tile.outlined(INK))
    return sheet([pictures], ICON, ICON)


def small_icon() -> Picture:
    def badge(x: int, y: int) -> Colour:
        if abs(x - 15.5) ** 5 + abs(y - 15.5) ** 5 > 16**5:
            return CLEAR
        return DUSK[min(6, y // 5)]

    half = Picture.parse(FACE, FUR_LEGEND)
    face = sheet([[half, half.mirrored()]], half.width, half.height)
    picture = Picture.shaded(32, 32, badge)
    picture.paste(face.padded().outlined(INK), 1, 1)
    return picture


def program_icon() -> Picture:
    return small_icon().enlarged(4)


def arc(start: float, end: float) -> list[Point]:
    """Part of a letter O, in degrees clockwise from the right."""
    angles = [math.radians(start + (end - start) * step / 48) for step in range(49)]
    return [(12 + 12.5 * math.cos(a), 15 + 15.5 * math.sin(a)) for a in angles]


def letter(strokes: list[list[Point]]) -> Picture:
    """Banded like the desert's rock, with a side that gives it depth."""
    shape = Picture(40, 48)
    for stroke in strokes:
        shape.line([(x + 7, y + 7) for x, y in stroke], PEN, CREAM)
    bands = (CREAM, SAND[1], FUR[3], RUST[5], RUST[4])
    result = Picture(40, 50)
    for x, y, _ in shape.pixels():
        result.rect(x, y + 1, 1, 4, RUST[2])
    for x, y, _ in shape.pixels():
        band = (y - 2 + 1.5 * math.sin(x / 5)) / 9 + dither(x, y) * 0.25
        lit = shape.get(x, y - 1) == CLEAR
        result.put(x, y, bands[max(0, min(int(band), 4) - 2 * lit)])
    return result


def ears() -> Picture:
    ear = Picture(18, 22)
    for row in range(22):
        width = min(2 + row * 3 // 4, 14)
        ear.rect(1 + row // 8, row, width, 1, FUR[0] if row < 4 else CREAM)
        if 7 <= row < 16:
            ear.rect(4 + row // 8, row, width - 6, 1, RED[2])
    return sheet([[ear, ear.mirrored()]], 20, 22)


def logo() -> Picture:
    """The letters follow the arc of a jump, and the first O wears the coyote's ears."""
    bottom = LETTER_HEIGHT
    letters: list[list[list[Point]]] = [
        [arc(48, 312)],
        [arc(0, 360)],
        [[(1, 0), (12, 16), (23, 0)], [(12, 16), (12, bottom)]],
        [arc(0, 360)],
        [[(0, 0), (24, 0)], [(12, 0), (12, bottom)]],
        [[(20, 0), (2, 0), (2, bottom), (20, bottom)], [(2, 15), (16, 15)]],
    ]
    picture = Picture(256, 72)
    lefts, tops = (2, 38, 77, 113, 152, 190), (19, 15, 11, 11, 15, 19)

    tail = Picture(256, 72)
    for step in range(30):
        along = step / 29
        radius = 2.5 + 6.5 * math.sin(along**1.3 * math.pi) - 1.8 * along
        middle = (220 + 21 * math.sin(along * 2), 58 - 36 * along**1.7)
        tail.disc(middle, radius, FUR[2] if along < 0.82 else FUR[0])
    tail.rim(FUR[2], (2, 1), FUR[1])
    tail.rim(FUR[2], (-1, -1), FUR[3])
    picture.paste(tail.outlined(INK), 0, 0)
    picture.paste(ears().padded().outlined(INK), lefts[1] - 1, 2)

    for strokes, left, top in zip(letters, lefts, tops):
        shape = letter(strokes)
        picture.paste(shape if left == lefts[1] else shape.outlined(INK), left, top)
    return picture.outlined(INK).outlined(INK)
