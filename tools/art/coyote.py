"""The coyote's animations, one to a row, in the order of src/view/scene/player/player_sprite.h."""

import math
from dataclasses import replace

from coyote_parts import (
    BACK,
    BLINK,
    FLAT,
    HEIGHT,
    HOWL,
    LEVEL,
    RAISED,
    STARTLED,
    SWEPT,
    WIDTH,
    Limb,
    Pose,
    draw_ball,
    draw_pose,
)
from picture import Picture, sheet

PLANTED: tuple[Limb, Limb] = (((-2, -3), (-3, -1)), ((2, -3), (2, -1)))
BENT: tuple[Limb, Limb] = (((-3, -3), (-4, -1)), ((4, -3), (3, -1)))
HANGING: tuple[Limb, Limb] = (((-3, -8), (-2, -6)), ((3, -9), (4, -7)))
STAND = Pose(LEVEL, (0, -13), (0, -6), PLANTED, HANGING, (-25, 95))


def sway(frame: int, frames: int) -> float:
    return math.sin(frame / frames * math.tau)


def flutter(pose: Pose) -> list[Pose]:
    """Two frames, in which only the tail and scarf move."""
    angle, curl = pose.tail
    return [pose, replace(pose, tail=(angle + 8, curl - 28), scarf=pose.scarf - 22)]


def idle() -> list[Pose]:
    return [
        replace(
            STAND,
            head=BLINK if frame == 7 else LEVEL,
            neck=(0, -13 + (frame in (2, 3, 4))),
            tail=(-28 + 8 * sway(frame, 7), 85 + 25 * sway(frame - 1, 7)),
        )
        for frame in range(8)
    ]


def run() -> list[Pose]:
    stride: list[Limb] = [
        ((3, -4), (5, -1)),
        ((2, -3), (1, -1)),
        ((-1, -3), (-4, -1)),
        ((-4, -5), (-8, -4)),
        ((-3, -4), (-7, -6)),
        ((0, -3), (-4, -4)),
        ((3, -5), (1, -3)),
        ((4, -7), (6, -4)),
    ]
    swing: list[Limb] = [
        ((-3, -10), (-4, -7)),
        ((-1, -8), (0, -6)),
        ((2, -8), (5, -8)),
        ((4, -9), (7, -11)),
        ((3, -9), (6, -10)),
        ((1, -8), (4, -7)),
        ((-2, -9), (-1, -7)),
        ((-3, -11), (-5, -9)),
    ]
    bob = (0, 1, 0, -1)
    return [
        Pose(
            SWEPT,
            (2, -13 + bob[frame % 4]),
            (-1, -6 + bob[frame % 4]),
            (stride[frame], stride[frame - 4]),
            (swing[frame], swing[frame - 4]),
            (14 + 10 * sway(frame, 4), -30 * sway(frame + 1, 4)),
            10 + 18 * sway(frame, 4),
        )
        for frame in range(8)
    ]


SKID = Pose(
    STARTLED,
    (-3, -11),
    (0, -5),
    (((2, -3), (5, -1)), ((-1, -2), (-3, -1))),
    (((-6, -8), (-8, -10)), ((2, -9), (5, -9))),
    (0, 35),
    40,
)
RISE = Pose(
    RAISED,
    (1, -14),
    (0, -7),
    (((-2, -3), (-3, 0)), ((4, -7), (3, -4))),
    (((-3, -9), (-5, -7)), ((4, -12), (7, -14))),
    (-45, -25),
)
APEX = Pose(
    LEVEL,
    (1, -14),
    (-1, -7),
    (((-2, -4), (-5, -3)), ((4, -7), (4, -4))),
    (((-4, -11), (-6, -12)), ((4, -11), (7, -11))),
    (-5, 20),
    0,
)
FALL = Pose(
    STARTLED,
    (0, -14),
    (0, -7),
    (((-2, -4), (-3, -2)), ((3, -4), (3, -1))),
    (((-5, -12), (-7, -15)), ((5, -11), (8, -12))),
    (10, 40),
    55,
)
FAST_FALL = Pose(
    SWEPT,
    (0, -14),
    (0, -7),
    (((-1, -4), (-1, 0)), ((1, -4), (1, -1))),
    (((-4, -13), (-5, -17)), ((3, -13), (4, -20))),
    (30, 40),
    75,
)
LAND = Pose(
    BLINK, (2, -10), (-1, -4), BENT, (((-3, -6), (-5, -5)), ((5, -6), (7, -4))), (10, 35), 20
)
DASH = Pose(
    FLAT,
    (4, -11),
    (-3, -8),
    (((-6, -6), (-10, -5)), ((-1, -4), (-5, -3))),
    (((0, -8), (-3, -8)), ((6, -8), (9, -7))),
    (22, -10),
    20,
)
WALL_SLIDE = Pose(
    LEVEL,
    (0, -13),
    (0, -6),
    (((2, -3), (4, -1)), ((3, -7), (4, -5))),
    (((-3, -9), (-6, -9)), ((4, -12), (5, -16))),
    (-10, 55),
    50,
    looks_back=True,
)
CROUCH = Pose(
    FLAT,
    (3, -4),
    (-4, -5),
    (((-3, -3), (-5, -1)), ((-1, -3), (-2, -1))),
    (((1, -2), (3, -1)), ((4, -2), (6, -1))),
    (0, 55),
    30,
)
SLIDE = Pose(
    FLAT,
    (-4, -6),
    (2, -3),
    (((5, -2), (8, -1)), ((5, -5), (8, -4))),
    (((-5, -3), (-7, -1)), ((0, -6), (2, -7))),
    (0, 20),
    10,
)
HURT = Pose(
    STARTLED,
    (0, -14),
    (0, -7),
    (((-4, -5), (-7, -3)), ((4, -5), (6, -3))),
    (((-5, -12), (-8, -14)), ((5, -11), (9, -11))),
    (15, 20),
    30,
)


def climb() -> list[Pose]:
    return [
        Pose(
            RAISED,
            (-2, -13),
            (-2, -6),
            (((2, -5 + reach / 2), (4, -3 + reach)), ((3, -6), (4, -4 - reach))),
            (((2, -9), (5, -11 - reach)), ((3, -12), (5, -14 + reach))),
            (-55 + 4 * reach, 50),
        )
        for reach in (0, 2, 0, -2)
    ]


def ledge_hang() -> list[Pose]:
    return [
        Pose(
            RAISED,
            (-3, -11),
            (-1, -4),
            (((-1, -1), (swing - 2, 2)), ((3, -4), (4, -2))),
            (((5, -11), (7, -21)), ((4, -13), (9, -21))),
            (-60 + 8 * swing, 40),
        )
        for swing in (0, 1)
    ]


def ledge_climb() -> list[Pose]:
    return [
        Pose(
            SWEPT,
            (2, -13),
            (-1, -6),
            (((-2, -3), (-2, 0)), ((3, -6), (4, -4))),
            (((3, -9), (7, -11)), ((5, -11), (8, -12))),
            (-35, 20),
        ),
        Pose(
            SWEPT,
            (3, -11),
            (-2, -6),
            (((-3, -3), (-5, -1)), ((3, -5), (4, -2))),
            (((3, -6), (6, -3)), ((5, -7), (8, -4))),
            (5, 40),
        ),
    ]


def crawl() -> list[Pose]:
    return [
        replace(
            CROUCH,
            neck=(3, -4 - (step == 0)),
            legs=(((-3, -3), (-5 + step, -1)), ((-2, -3), (-4 - step, -1))),
            arms=(((1, -2), (3 - step, -1)), ((3, -2), (4 + step, -1))),
            tail=(5, 35 + 8 * step),
        )
        for step in (2, 0, -2, 0)
    ]


def ladder() -> list[Pose]:
    return [
        Pose(
            BACK,
            (0, -13),
            (0, -6),
            (((-3, -4 + reach / 2), (-2, -2 + reach)), ((3, -4 - reach / 2), (2, -2 - reach))),
            (((-5, -11), (-6, -14 - reach)), ((5, -11), (6, -14 + reach))),
            (-40 + 4 * reach, 45),
            -80,
        )
        for reach in (2, 0, -2, 0)
    ]


def howl() -> list[Pose]:
    return [
        replace(
            STAND,
            head=HOWL,
            neck=(0, -14 + frame // 2),
            arms=(((-4, -10), (-6, -8)), ((4, -10), (7, -12))),
            tail=(18 * sway(frame, 4), 50),
        )
        for frame in range(4)
    ]


def sit() -> list[Pose]:
    return [
        Pose(
            BLINK if frame == 7 else LEVEL,
            (0, -9),
            (-1, -2),
            (((3, -2), (4 + sway(frame, 8), 3)), ((4, -2), (6 - sway(frame, 8), 2))),
            (((-3, -4), (-4, -1)), ((3, -5), (4, -4))),
            (0, 45 + 25 * sway(frame, 8)),
            -10 + 15 * sway(frame, 4),
        )
        for frame in range(8)
    ]


def coyote_sheet() -> Picture:
    def draw(poses: list[Pose]) -> list[Picture]:
        return [draw_pose(pose) for pose in poses]

    rows = [
        draw(idle()),
        draw(run()),
        draw(flutter(SKID)),
        draw(flutter(RISE)),
        draw(flutter(APEX)),
        draw(flutter(FALL)),
        draw(flutter(FAST_FALL)),
        draw([LAND, replace(LAND, head=LEVEL, neck=(1, -12), hip=(0, -5))]),
        [draw_ball(quarters) for quarters in range(4)],
        draw(flutter(DASH)),
        draw(flutter(WALL_SLIDE)),
        draw(climb()),
        draw(ledge_hang()),
        draw(ledge_climb()),
        draw(flutter(CROUCH)),
        draw(crawl()),
        draw(flutter(SLIDE)),
        draw(ladder()),
        draw(howl()),
        draw([HURT]),
        draw(sit()),
    ]
    return sheet(rows, WIDTH, HEIGHT)
