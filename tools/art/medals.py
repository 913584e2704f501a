"""The three medals, earned and not, at the size of an icon and on a ribbon."""

from dataclasses import dataclass

from palette import GOLD, ICE, INK, RED, SCARAB, TEAL, VIOLET, WHITE, Ramp
from picture import Colour, Picture, sheet

SMALL = 12
LARGE_WIDTH, LARGE_HEIGHT = 24, 32
UNEARNED = (VIOLET[2], VIOLET[2], VIOLET[3])


@dataclass(frozen=True)
class Medal:
    metal: Ramp  # three shades
    ribbon: Ramp  # two shades
    small_emblem: str
    large_emblem: str


# In the order of medal_kind: an hourglass, a star and a heart.
MEDALS = (
    Medal(
        ICE,
        SCARAB,
        "eeeeee .eeee. ..ee.. ..ee.. .e..e. eeeeee",
        """eeeeeeeeee .e......e. .eeeeeeee. ..eeeeee.. ...eeee... ....ee....
           ...e..e... ..e....e.. .e..ee..e. .e.eeee.e. eeeeeeeeee""",
    ),
    Medal(
        GOLD,
        TEAL,
        "..ee.. ..ee.. eeeeee .eeee. .eeee. .e..e.",
        """.....ee..... .....ee..... ....eeee.... eeeeeeeeeeee .eeeeeeeeee. ..eeeeeeee..
           ...eeeeee... ..eeeeeeee.. ..eee..eee.. ..e......e..""",
    ),
    Medal(
        RED,
        VIOLET[4:],
        "...... ee..ee eeeeee eeeeee .eeee. ..ee..",
        """.......... .eee..eee. eeeeeeeeee eeeeeeeeee eeeeeeeeee eeeeeeeeee
           .eeeeeeee. ..eeeeee.. ...eeee... ....ee....""",
    ),
)


def disc(size: int, metal: Ramp) -> Picture:
    """Lit from the top left, with a clear margin for its outline."""
    picture = Picture(size, size)
    picture.disc((size / 2, size / 2), size / 2 - 1, metal[1])
    picture.rim(metal[1], (0, 1), metal[0])
    picture.rim(metal[1], (0, -1), metal[2])
    picture.rim(metal[1], (1, 0), metal[0])
    picture.rim(metal[1], (-1, 0), metal[2])
    return picture


def stamp(picture: Picture, emblem: str, colour: Colour, drop: int = 0) -> None:
    shape = Picture.parse(emblem, {"e": colour})
    picture.paste(
        shape, (picture.width - shape.width) // 2, (picture.height - shape.height) // 2 + drop
    )


def small(medal: Medal, earned: bool) -> Picture:
    picture = disc(SMALL, (medal.metal[0], *medal.metal[:2]) if earned else UNEARNED)
    stamp(picture, medal.small_emblem, WHITE if earned else VIOLET[4])
    return picture.outlined(INK)


def large(medal: Medal, earned: bool) -> Picture:
    metal = medal.metal if earned else UNEARNED
    face = disc(LARGE_WIDTH, metal)
    if earned:
        face.disc((12, 12), 8.3, metal[0])
        stamp(face, medal.large_emblem, INK, drop=1)
    stamp(face, medal.large_emblem, WHITE if earned else VIOLET[4])

    picture = Picture(LARGE_WIDTH, LARGE_HEIGHT)
    dark, light = medal.ribbon[:2] if earned else UNEARNED[1:]
    for row in range(1, 11):
        picture.rect(15 - row // 2, row, 6, 1, dark)
        picture.rect(3 + row // 2, row, 6, 1, light)
    picture = picture.outlined(INK)
    picture.paste(face.outlined(INK), 0, LARGE_HEIGHT - LARGE_WIDTH)
    return picture


def medals_sheet() -> Picture:
    """A row of large medals over a row of small ones. Each has the earned three first."""
    variants = [(medal, earned) for earned in (True, False) for medal in MEDALS]
    picture = Picture(len(variants) * LARGE_WIDTH, LARGE_HEIGHT + SMALL)
    picture.paste(sheet([[large(*each) for each in variants]], LARGE_WIDTH, LARGE_HEIGHT), 0, 0)
    picture.paste(sheet([[small(*each) for each in variants]], SMALL, SMALL), 0, LARGE_HEIGHT)
    return picture
