"""The enemies' frames: each theme's creatures on the move, with and without spikes."""

from creatures import CREATURES, Flyer, Walker
from objects import LEGEND as SHARED
from palette import ARMOUR, CREAM, GOLD, INK, SKIN, WHITE, Theme
from picture import Colour, Picture, sheet

SIZE = 24
FRAMES = 6

STRIDE = ((1, 0), (0, 0), (-1, 0), (-1, 1), (0, 1), (1, 1))  # a foot's reach and lift
BEAT = ((0, 1), (0, 1), (1, 1), (2, 0), (2, 0), (1, 0))  # the wings' pose and the body's sag

SPIKES = """
    ........w........
    ........wp.......
    w......wpr......p
    wpp....wprr...ppr
    .wprr.wprrq.pprq.
    .pprrkprrqqkprrq.
    ..rrqk.....krrq..
    ..rq.........qq..
"""


def legend(creature: Walker | Flyer, spiked: bool) -> dict[str, Colour]:
    """A spiked creature is dark, so that its spikes stand out."""
    coat = ARMOUR if spiked else creature.coat
    face = coat[:2] if creature.face == creature.coat[:2] else creature.face
    return {
        **dict(zip("cba", coat)),
        **dict(zip("gf", face)),
        "x": INK if spiked else face[1],
        "k": INK,
        "w": WHITE,
        "s": CREAM,
        "i": SKIN[1],
        "y": GOLD[1],
        "h": GOLD[0],
    }


def add_spikes(frame: Picture, top: int) -> None:
    frame.paste(Picture.parse(SPIKES, SHARED).padded().outlined(INK), 2, top)


def walking(walker: Walker, step: int, spiked: bool) -> Picture:
    colours = legend(walker, spiked)
    frame = Picture(SIZE, SIZE)
    for leg, hip in enumerate(walker.hips):
        reach, lift = STRIDE[(step + 3 * leg) % FRAMES]
        frame.rect(hip, 19, 2, 3 - lift, walker.face[0])
        frame.rect(hip + reach, 22 - lift, 2, 1, walker.face[1])
    frame = frame.outlined(INK)
    body = Picture.parse(walker.body, colours).padded().outlined(INK)
    top = 8 if step % 3 == 0 else 7
    frame.paste(body, (SIZE - body.width) // 2, top)
    if spiked:
        add_spikes(frame, top - 4)
    return frame


def squashed(walker: Walker) -> Picture:
    frame = Picture(SIZE, SIZE)
    frame.stand(Picture.parse(walker.squashed, legend(walker, False)), SIZE // 2, SIZE - 1)
    return frame.outlined(INK)


def winged(body: Picture, wing: Picture, wing_top: int, sag: int) -> Picture:
    frame = Picture(SIZE, SIZE)
    frame.paste(wing, 1, wing_top)
    frame.paste(wing.mirrored(), SIZE - 1 - wing.width, wing_top)
    frame = frame.outlined(INK)
    frame.paste(body.padded().outlined(INK), 4, 4 + sag)
    return frame


def flying(flyer: Flyer, step: int, spiked: bool) -> Picture:
    colours = legend(flyer, spiked)
    pose, sag = BEAT[step]
    wing = Picture.parse(flyer.wings[pose], colours)
    frame = winged(Picture.parse(flyer.body, colours), wing, flyer.wing_top, sag)
    if spiked:
        add_spikes(frame, sag)
    return frame


def defeated(flyer: Flyer) -> Picture:
    """Upside down, with crosses for eyes."""
    colours = legend(flyer, False)
    body = Picture.parse(flyer.body, colours)
    for x, y in flyer.eyes:
        body.paste(Picture.parse("kfk fkf kfk fff", colours), x, y)
    wing = Picture.parse(flyer.wings[2], colours)
    return winged(body, wing, flyer.wing_top, 0).turned(2).mirrored()


def enemies_sheet(theme: Theme) -> Picture:
    walker, flyer = CREATURES[theme]
    steps = range(FRAMES)
    rows = [
        [walking(walker, step, False) for step in steps] + [squashed(walker)],
        [walking(walker, step, True) for step in steps],
        [flying(flyer, step, False) for step in steps] + [defeated(flyer)],
        [flying(flyer, step, True) for step in steps],
    ]
    return sheet(rows, SIZE, SIZE)
