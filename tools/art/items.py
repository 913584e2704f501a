"""What the player collects in every theme, and the channels' symbols and colours."""

import math

from objects import LEGEND
from palette import CHANNELS, GOLD, GREY, INK, TEAL, VIOLET, WHITE
from picture import CLEAR, TILE, Colour, Picture, sheet

FRAMES = 6
BADGE, EMBLEM = 24, 12

# In the order of the channels.
SYMBOLS = {
    "circle": "..www.. .wwwww. wwwwwww wwwwwww wwwwwww .wwwww. ..www..",
    "triangle": "...w... ...w... ..www.. ..www.. .wwwww. .wwwww. wwwwwww",
    "square": "wwwwwww wwwwwww ww...ww ww...ww ww...ww wwwwwww wwwwwww",
    "diamond": "...w... ..w.w.. .w...w. w.....w .w...w. ..w.w.. ...w...",
    "cross": "ww...ww www.www .wwwww. ..www.. .wwwww. www.www ww...ww",
    "star": "...w... ...w... wwwwwww .wwwww. ..www.. .ww.ww. .w...w.",
    "moon": "..wwww. .www... www.... www.... www.... .www... ..wwww.",
    "heart": ".ww.ww. wwwwwww wwwwwww wwwwwww .wwwww. ..www.. ...w...",
    "plus": "...w... ...w... ...w... wwwwwww ...w... ...w... ...w...",
    "bars": "wwwwwww ....... ....... wwwwwww ....... ....... wwwwwww",
    "bolt": "....ww. ...ww.. ..ww... .wwwww. ...ww.. ..ww... .ww....",
    "dots": "ww...ww ww...ww ....... ....... ....... ww...ww ww...ww",
    "hourglass": "wwwwwww .wwwww. ..www.. ...w... ..www.. .wwwww. wwwwwww",
    "arch": "..www.. .wwwww. ww...ww ww...ww ww...ww ww...ww ww...ww",
    "note": "...ww.. ...www. ...w.ww ...w... .www... wwww... .ww....",
    "crown": "....... w..w..w w.www.w wwwwwww wwwwwww wwwwwww .......",
}

KEY = """
    ................
    ..aaaaaaa.......
    .abbbbbbbb......
    .abbbbbbbb......
    .abbbbbbbb......
    .abbbbbbbb......
    .abbbbbbbb......
    .abbbbbbbb......
    .abbbbbbbc......
    ..cccccccba.....
    .........cba....
    ..........cba...
    .........bbcba..
    .........c..cba.
    ...........bb.c.
    ................
"""

SPARKLES = (".y. ywy .y.", "..y.. ..w.. ywwwy ..w.. ..y..", "w")

# Dash, air jump, wall jump and wall climb.
EMBLEMS = (
    """.......... ww...ww... .ww...ww.. ..ww...ww. ...ww...ww ...tt...tt
       ..tt...tt. .tt...tt.. tt...tt... ..........""",
    """....ww.... ...wwww... ..wwwwww.. .wwwwwwww. ....ww.... ....ww....
       .......... tt......tt .tttttttt. ...tttt...""",
    """tt...wwwww tt....wwww tt....wwww tt...www.w tt..www... tt.www....
       tt.ww..... tt..ww.... tt...ww... tt........""",
    """...w....tt ..www...tt .wwwww..tt wwwwwww.tt ..www...tt ..www...tt
       ........tt ..www...tt ........tt ..www...tt""",
)


def key(frame: int) -> Picture:
    picture = Picture.parse(KEY, dict(zip("dcba", GREY))).outlined(INK)
    if frame == 0:
        return picture
    return picture.glinting(5 * frame - 2, {GREY[2]: GREY[3], GREY[1]: GREY[3]})


def gem_depth(x: int, y: int) -> float:
    """How far a pixel is inside the refill's edge."""
    return 7 - abs(x - 7.5) - abs(y - 7.5)


def refill(frame: int) -> Picture:
    """A cut gem, whose facets pass from left to right as it turns."""

    def shader(x: int, y: int) -> Colour:
        if gem_depth(x, y) < 0:
            return CLEAR
        across = (x - 7.5) / (7.5 - abs(y - 7.5))
        facet = math.floor(math.asin(across) / (math.tau / 6) - frame / FRAMES)
        facing = (facet + 0.5 + frame / FRAMES) * math.tau / 6
        shade = 3 if -0.9 < facing < -0.3 else 2 if facing < 0.6 else 1
        return (*TEAL, WHITE)[shade - (y > 7)]

    return Picture.shaded(TILE, TILE, shader).outlined(INK)


def refill_away() -> Picture:
    def shader(x: int, y: int) -> Colour:
        dotted = gem_depth(x, y) == 0 and int(abs(y - 7.5)) % 2 == 0
        return TEAL[2] if dotted else TEAL[0] if gem_depth(x, y) == 0 else CLEAR

    return Picture.shaded(TILE, TILE, shader)


def pickup(frame: int) -> Picture:
    """A gold ring round a dark face, in a halo that swells and sparkles."""
    middle = BADGE / 2
    badge = Picture(BADGE, BADGE)
    badge.disc((middle, middle), 9.2, GOLD[1])
    badge.rim(GOLD[1], (0, -1), GOLD[2])
    badge.rim(GOLD[1], (-1, 0), GOLD[2])
    badge.rim(GOLD[1], (0, 1), GOLD[0])
    badge.rim(GOLD[1], (1, 0), GOLD[0])
    badge.disc((middle, middle), 7.4, VIOLET[3])
    badge = badge.glinting(6 * frame + 4, {GOLD[0]: GOLD[2], GOLD[1]: WHITE, GOLD[2]: WHITE})

    picture = Picture(BADGE, BADGE)
    swell = (0, 1, 2, 2, 1, 0)[frame]
    picture.disc((middle, middle), 11.2 + 0.4 * swell, GOLD[2])
    picture.disc((middle, middle), 10.4 + 0.4 * swell, WHITE)
    picture.paste(badge.outlined(INK), 0, 0)
    sparkle = Picture.parse(SPARKLES[frame % 3], LEGEND)
    for x, y in ((2, 2), (21, 21)) if frame < 3 else ((21, 2), (2, 21)):
        picture.paste(sparkle, x - sparkle.width // 2, y - sparkle.height // 2)
    return picture


def emblem(text: str) -> Picture:
    return Picture.parse(text, LEGEND | {"t": TEAL[2]}).padded().outlined(INK)


def items_sheet() -> Picture:
    result, frames = Picture(144, 72), range(FRAMES)
    keys = [key(frame) for frame in frames]
    refills = [refill(frame) for frame in frames] + [refill_away()]
    result.paste(sheet([keys, refills], TILE, TILE), 0, 0)
    result.paste(sheet([[emblem(text) for text in EMBLEMS]], EMBLEM, EMBLEM), 96, 0)
    for i, (symbol, colour) in enumerate(zip(SYMBOLS.values(), CHANNELS.values(), strict=True)):
        result.paste(Picture.parse(symbol, LEGEND), 8 * i, 32)
        result.rect(8 * i, 40, 8, 8, colour)
    result.paste(sheet([[pickup(frame) for frame in frames]], BADGE, BADGE), 0, 48)
    return result
