"""The ending's sheet: a row of scenery for each theme, and below them a row of frames."""

import math
from dataclasses import replace

from coyote_parts import BLINK, HEIGHT, HOWL, LEVEL, RAISED, WIDTH, Pose, draw_pose, on_frame
from ending_scenery import scenery_of
from ending_shapes import FAR_WIDTH, NEAR_WIDTH, ORB_SIZE, SKY_WIDTH
from ending_shapes import HEIGHT as SCENERY_HEIGHT
from palette import CREAM, FUR, INK, SAND, THEMES
from picture import Picture, sheet

# On its haunches, with straight forelegs.
SEATED = Pose(
    LEVEL,
    (2, -12),
    (-3, -3),
    (((0, -4), (0, -1)), ((0, -3), (1, -1))),
    (((3, -5), (3, -1)), ((4, -5), (5, -1))),
    (-5, 60),
    0,
)


def seated(pose: Pose) -> Picture:
    frame = draw_pose(pose)
    haunch = Picture(WIDTH, HEIGHT)
    haunch.disc(on_frame((-3, -3.5)), 3.4, FUR[2])
    haunch.rim(FUR[2], (1, 0), FUR[1])
    haunch.rim(FUR[2], (0, -1), FUR[3])
    frame.paste(haunch, 0, 0)
    return frame


def in_wind(pose: Pose, frame: int) -> Pose:
    swing = math.sin(frame / 4 * math.tau)
    return replace(
        pose, tail=(pose.tail[0] + 5 * swing, pose.tail[1] + 22 * swing), scarf=16 * swing
    )


def howl_arc(step: int) -> Picture:
    """Sound that spreads from the frame's bottom left corner."""
    arc = Picture(WIDTH, HEIGHT)
    radius = 6 + 3.5 * step
    angles = [math.radians(degrees) for degrees in range(28, 73, 4)]
    points = [(2 + radius * math.cos(a), HEIGHT - 2 - radius * math.sin(a)) for a in angles]
    arc.line([(x, y + 1) for x, y in points], 1, FUR[1])
    arc.line(points, 1, SAND[0] if step < 6 else CREAM)
    return arc


def bird(lift: int) -> Picture:
    """In the frame's top left corner. In a cave it passes for a bat."""
    picture = Picture(WIDTH, HEIGHT)
    picture.line(
        [(0, 3 - lift), (2, 2 - lift // 2), (3, 3), (4, 2 - lift // 2), (6, 3 - lift)], 1, INK
    )
    return picture


def frames() -> list[Picture]:
    """In the order of ending_frame in src/view/scene/ending_scene.c."""
    poses = [
        replace(SEATED, neck=(2, -12), hip=(-2, -5), tail=(10, 50)),
        *(in_wind(SEATED, frame) for frame in range(4)),
        replace(SEATED, head=BLINK),
        replace(SEATED, head=RAISED, neck=(1, -12)),
        *(in_wind(replace(SEATED, head=HOWL, neck=(1, -13)), frame) for frame in range(4)),
    ]
    return [*map(seated, poses), *map(howl_arc, range(8)), bird(3), bird(0)]


def ending_sheet() -> Picture:
    below = len(THEMES) * SCENERY_HEIGHT
    result = Picture(SKY_WIDTH + FAR_WIDTH + NEAR_WIDTH + ORB_SIZE, below + HEIGHT)
    for row, theme in enumerate(THEMES):
        scenery, left = scenery_of(theme), 0
        for part in (scenery.sky, scenery.far, scenery.near, scenery.orb):
            result.paste(part, left, row * SCENERY_HEIGHT)
            left += part.width
    result.paste(sheet([frames()], WIDTH, HEIGHT), 0, below)
    return result
