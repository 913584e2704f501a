"""The coyote as a puppet: heads drawn as text, and a body, limbs and tail placed by points.

Points are pixels from the middle of the feet, facing right, with y negative above the ground.
"""

import math
from dataclasses import dataclass

from palette import CREAM, FUR, INK, RED, SAND, TEAL, WHITE
from picture import Colour, Picture, Point

WIDTH, HEIGHT = 48, 40
FEET = (24, 32)

LEGEND = {
    "k": INK,
    "d": FUR[0],
    "e": FUR[1],
    "f": FUR[2],
    "l": FUR[3],
    "c": CREAM,
    "s": SAND[1],
    "w": WHITE,
    "p": RED[2],
    "r": RED[0],
    "t": TEAL[1],
    "u": TEAL[0],
}


@dataclass(frozen=True)
class Head:
    picture: Picture
    neck: tuple[int, int]  # the pixel that sits on the neck


def head(text: str, neck_x: int, neck_y: int) -> Head:
    return Head(Picture.parse(text, LEGEND), (neck_x, neck_y))


LEVEL = head(
    """
    .d.....d.......
    .dd...dd.......
    .fff..ee.......
    .fpff.eee......
    .fppf.eee......
    .fppfllll......
    .fffllllll.....
    .ffffwkfll.....
    fffffwkffllldd.
    .cfffffffffffd.
    ccccffccccccc..
    ..scccccss.....
    """,
    5,
    12,
)
BLINK = head(
    """
    .d.....d.......
    .dd...dd.......
    .fff..ee.......
    .fpff.eee......
    .fppf.eee......
    .fppfllll......
    .fffllllll.....
    .fffffffll.....
    fffffkkffllldd.
    .cfffffffffffd.
    ccccffccccccc..
    ..scccccss.....
    """,
    5,
    12,
)
SWEPT = head(
    """
    d.....d.........
    dd....dd........
    .fff..eee.......
    .fpff..eee......
    .fppff.eee......
    ..fppfllll......
    ..fffllllll.....
    ..ffffwkfll.....
    .fffffwkffllldd.
    ..cfffffffffffd.
    .ccccffccccccc..
    ...scccccss.....
    """,
    6,
    12,
)
FLAT = head(
    """
    ....ddee..........
    ddff..eeee........
    .dfpfffllll.......
    ..ffppfllllll.....
    ....ffffkkkll.....
    ...fffffwkffllldd.
    ....cfffffffffffd.
    ...ccccffccccccc..
    .....scccccss.....
    """,
    8,
    9,
)
STARTLED = head(
    """
    ..d....d.......
    .dd....dd......
    .fff..eee......
    .fpf..eee......
    .fppf.eee......
    .fppfllll......
    .fffllllll.....
    .ffffwwflllldd.
    fffffwkffffffd.
    .cffffffccccc..
    ccccffcrr......
    ..sccccppcc....
    .....sccc......
    """,
    5,
    12,
)
RAISED = head(
    """
    d....d.......
    dd...dd......
    .ff..ee......
    .fpf.eee...dd
    .fpffeee..lld
    .fppfllllllfc
    ..fpfwkflffc.
    ..fffwkfffcc.
    .fffffffccc..
    ..cffffccs...
    .ccccccss....
    ...sccc......
    """,
    6,
    12,
)
HOWL = head(
    """
    ..........dd...
    .........lld...
    ........llfc...
    ...dde.llfc..c.
    ....eelllfcrcc.
    ddffflkkffrpc..
    .dfppfffffccs..
    ...ffffffccs...
    ....cfffccs....
    ...cccccccs....
    .....scccs.....
    """,
    7,
    11,
)
BACK = head(
    """
    d........d
    dd......dd
    fff....fff
    feff..ffef
    feef..feef
    .fflllfff.
    .flllllff.
    .ffllffff.
    cffffffffc
    .cffffffc.
    cceffffecc
    ..eeeeee..
    """,
    5,
    12,
)

Limb = tuple[Point, Point]  # the knee or elbow, then the paw


@dataclass(frozen=True)
class Pose:
    head: Head
    neck: Point
    hip: Point
    legs: tuple[Limb, Limb]  # near, then far
    arms: tuple[Limb, Limb]
    tail: tuple[float, float]  # degrees above straight back at its root, and its curl to the tip
    scarf: float = -50  # degrees likewise
    looks_back: bool = False


def on_frame(point: Point) -> Point:
    return FEET[0] + point[0], FEET[1] + point[1]


def behind(start: Point, degrees: float, length: float) -> Point:
    angle = math.radians(degrees)
    return start[0] - math.cos(angle) * length, start[1] - math.sin(angle) * length


def draw_tail(frame: Picture, root: Point, angle: float, curl: float) -> None:
    radii = (1.0, 1.1, 1.3, 1.7, 2.1, 2.5, 2.7, 2.8, 2.7, 2.5, 2.2, 1.8, 1.3, 0.8)
    dark_from = 11
    tail = Picture(WIDTH, HEIGHT)
    for step, radius in enumerate(radii):
        tail.disc(root, radius, FUR[2] if step < dark_from else FUR[0])
        root = behind(root, angle + curl * step / len(radii), 1)
    tail.rim(FUR[2], (0, 1), FUR[1])
    tail.rim(FUR[2], (0, -1), FUR[3])
    frame.paste(tail, 0, 0)


def draw_limb(frame: Picture, root: Point, limb: Limb, fur: Colour, paw: Colour, toe: int) -> None:
    joint, end = on_frame(limb[0]), on_frame(limb[1])
    frame.line([root, joint, end], 2, fur)
    frame.line([end, (end[0] + toe, end[1])], 2, paw)


def draw_body(frame: Picture, pose: Pose) -> None:
    neck, hip = on_frame(pose.neck), on_frame(pose.hip)
    length = math.dist(neck, hip)
    down = ((hip[0] - neck[0]) / length, (hip[1] - neck[1]) / length)
    chest = (neck[0] + down[0] * 2, neck[1] + down[1] * 2)
    belly = (hip[0] - down[0], hip[1] - down[1])
    frame.line([chest, belly], 6, FUR[2])
    if pose.head is not BACK:
        front = [(x + down[1] * 1.8, y - down[0] * 1.8) for x, y in (chest, belly)]
        frame.line(front, 2, CREAM)


def draw_scarf(frame: Picture, neck: Point, angle: float) -> None:
    knot = (neck[0] - 3, neck[1] + 1)
    frame.line([knot, behind(knot, angle, 3)], 2, TEAL[0])
    frame.line([behind(knot, angle, 3), behind(knot, angle + 12, 5)], 1, TEAL[1])
    frame.line([(neck[0] - 2, neck[1] + 1), (neck[0] + 3, neck[1] + 1)], 2, TEAL[1])
    frame.rect(round(neck[0]) + 1, round(neck[1]) + 2, 2, 1, TEAL[1])
    frame.rect(round(neck[0]) + 1, round(neck[1]), 2, 1, TEAL[2])


def draw_head(frame: Picture, pose: Pose) -> None:
    picture, (x, y) = pose.head.picture, pose.head.neck
    if pose.looks_back:
        picture, x = picture.mirrored(), picture.width - x
    neck = on_frame(pose.neck)
    frame.paste(picture, round(neck[0]) - x, round(neck[1]) - y)


def draw_pose(pose: Pose) -> Picture:
    frame = Picture(WIDTH, HEIGHT)
    neck, hip = on_frame(pose.neck), on_frame(pose.hip)
    shoulder = (neck[0] + (hip[0] - neck[0]) * 0.4, neck[1] + (hip[1] - neck[1]) * 0.4)
    from_behind = pose.head is BACK
    toe = 0 if from_behind else 1

    draw_tail(frame, (hip[0] - 2 * toe, hip[1] - 0.5), *pose.tail)
    draw_limb(frame, shoulder, pose.arms[1], FUR[1], FUR[0], 0)
    draw_limb(frame, (hip[0] + 1, hip[1]), pose.legs[1], FUR[1], FUR[0], toe)
    draw_body(frame, pose)
    draw_limb(frame, (hip[0] - 1, hip[1]), pose.legs[0], FUR[2], FUR[1], toe)
    draw_scarf(frame, neck, pose.scarf)
    draw_limb(frame, (shoulder[0] - 1, shoulder[1] + 0.5), pose.arms[0], FUR[1], FUR[0], 0)
    draw_head(frame, pose)
    return frame.outlined(INK)


def draw_ball(quarters: int) -> Picture:
    """Curled up nose to tail, for the somersault."""
    ball = Picture.parse(
        """
        .....ddd..........
        ...lldddd..d......
        ..lffdd...dd..d...
        .lffe....fpf.de...
        .lfe..fffppfeee...
        lffe.ftffpflll....
        lffefftfffllllll..
        lfffffttfffkkfl...
        lfffffttcfffffl...
        .fffffftccfffffl..
        .efffffutcccffflk.
        ..effffeeucccccfkk
        ..effffcceed..cc..
        ...efffccedd......
        ....eeffee........
        ......eeeedd......
        """,
        LEGEND,
    ).turned(quarters)
    frame = Picture(WIDTH, HEIGHT)
    frame.stand(ball, FEET[0], FEET[1] - 10 + ball.height // 2)
    return frame.outlined(INK)
