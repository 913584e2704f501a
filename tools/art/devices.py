"""Each theme's saws, doors, breakable blocks and switches."""

import math
from dataclasses import dataclass

from masonry import FRETS
from palette import BRICK, CAVE, DESERT, GOLD, GREY, ICE, INK, LIMESTONE, MOSS, RED, SLATE, SNOW
from palette import JUNGLE, LAPIS, RUIN, STEEL, VIOLET, WHITE, WINTER, WOOD, Ramp, Theme
from picture import CLEAR, TILE, Colour, Picture, sheet

FRAMES = 4
DOOR, BORDER = 32, 4


@dataclass(frozen=True)
class Materials:
    masonry: Ramp  # four shades
    panel: Ramp  # four shades of a door and of a switch's case
    pattern: str  # a door's middle, 8 pixels square, so that it fits any whole number of tiles
    hub: Ramp  # two shades of a saw's middle


PLANKS = "abbdabbd abbdabcd abbdabbd acbdabbd abbdabbd dddddddd cacccacc dddddddd"
PLATES = "aaaaaaad abbbbbcd ababbbcd abbcbbcd abbbabcd abbbbccd accccccd dddddddd"
SLATS = "aaaaaaaa bbbabbbb bbabbbcb dddddddd aaaaaaaa bbbbbbab bcbbbabb dddddddd"
MATERIALS = {
    DESERT: Materials(LIMESTONE, WOOD, PLANKS, WOOD[1:3]),
    CAVE: Materials(MOSS, SLATE[2:], PLATES, VIOLET[3:5]),
    WINTER: Materials(BRICK, (SLATE[3], SLATE[5], *SNOW[:2]), SLATS, ICE[:2]),
    JUNGLE: Materials(LAPIS, RUIN[2:], FRETS, GOLD[:2]),
}


def shades(ramp: Ramp) -> dict[str, Colour]:
    return {"k": INK, **dict(zip("dcba", ramp))}


def saw(materials: Materials, size: int, frame: int) -> Picture:
    """It turns clockwise, by one tooth in its four frames."""
    large = size > TILE
    teeth, depth, hub = (12, 4.4, 4) if large else (6, 3.2, 2)
    tip = size / 2 - 0.9
    root = tip - depth

    def shader(x: int, y: int) -> Colour:
        across, down = x + 0.5 - size / 2, y + 0.5 - size / 2
        radius = math.hypot(across, down)
        along = (math.atan2(down, across) / math.tau * teeth - frame / FRAMES + 0.01) % 1
        light = -(across + down) / radius
        if radius > min(tip, root + depth * along * 1.15):
            return CLEAR
        if radius > root + 0.4:
            return RED[2] if large and along > 0.8 else RED[1]
        if max(abs(across), abs(down)) < hub / 2:
            return STEEL[2] if light > -0.5 else STEEL[1]
        if radius < hub + 0.4:
            return materials.hub[1 if light > 0 and large else 0]
        if large and 7.6 < radius < 8.6:
            return STEEL[0]
        return STEEL[2] if abs(light) > 1.25 else STEEL[1] if abs(light) > 0.5 else SLATE[4]

    return Picture.shaded(size, size, shader).outlined(INK)


def inset(x: int, y: int) -> int:
    """How far a pixel is from a door's edge."""
    return min(x, y, DOOR - 1 - x, DOOR - 1 - y)


def closed_door(materials: Materials) -> Picture:
    pattern = Picture.parse(materials.pattern, shades(materials.panel))

    def shader(x: int, y: int) -> Colour:
        if inset(x, y) >= BORDER:
            return pattern.get((x - BORDER) % 8, (y - BORDER) % 8)
        return (INK, materials.panel[2], materials.panel[1], INK)[inset(x, y)]

    return Picture.shaded(DOOR, DOOR, shader)


def closed_trim() -> Picture:
    def shader(x: int, y: int) -> Colour:
        if inset(x, y) not in (1, 2):
            return CLEAR
        along = y if min(x, DOOR - 1 - x) == inset(x, y) else x
        if inset(x, y) == 2:
            return GREY[1] if along % 8 in (0, 7) else GREY[2]
        return GREY[3] if min(x, y) == 1 else GREY[1]

    return Picture.shaded(DOOR, DOOR, shader)


def dashed_frame(depth: int, colour: Colour) -> Picture:
    """What is left of an open door: its corners, and dashes between them."""

    def shader(x: int, y: int) -> Colour:
        across, down = min(x, DOOR - 1 - x), min(y, DOOR - 1 - y)
        along = max(across, down)
        drawn = along < BORDER or along % 8 in (0, 7)
        return colour if inset(x, y) == depth and drawn else CLEAR

    return Picture.shaded(DOOR, DOOR, shader)


def lock_plate() -> Picture:
    plate = Picture(12, 12)
    plate.rect(1, 1, 10, 10, GREY[1])
    plate.rect(1, 1, 9, 9, GREY[3])
    return plate.outlined(INK)


def breakable(materials: Materials, frame: int) -> Picture:
    block = Picture.parse(
        """
        kkkkkkkkkkkkkkkk
        kaaaaaadaaaaaaak
        kabbbbcdabbbbbck
        kabbbbcdkbbbbbck
        kccccccdckccccck
        kddddddddkdddddk
        kaadaaaakaadaaak
        kbcdabbkabcdabck
        kbcdabbbkkcdabck
        kccdcccckcckccck
        kddddddkdddddddk
        kaaaaakdaaaaaaak
        kabbbbcdabbbbbck
        kabbbbcdabbbbbck
        kccccccdccccccck
        kkkkkkkkkkkkkkkk
        """,
        shades(materials.masonry),
    )
    _, dark, middle, light = materials.masonry
    if frame == 0:
        return block
    return block.glinting(8 * frame - 2, {dark: middle, middle: light, light: WHITE})


def debris(materials: Materials, frame: int) -> Picture:
    """A piece of a broken block, which tumbles."""
    rows = ("aaab. abbbc abbcc .bcc.", "..a.. .aab. aabbc .bbcc ..cc.")[frame % 2]
    piece = Picture(8, 8)
    piece.paste(Picture.parse(rows, shades(materials.masonry)), 1, 1)
    return piece.outlined(INK).turned(frame // 2)


def lever(on: bool) -> Picture:
    """The knob that the game tints, at the top of a switch's frame."""
    knob = Picture(TILE, TILE)
    knob.paste(Picture.parse("aab abb bbc", shades(GREY)), 2, 1)
    return knob.mirrored() if on else knob


def switch(materials: Materials, on: bool, frame: int) -> Picture:
    """A case with a lever, which leans left when off. When on, lights run up the case's sides."""
    arm = Picture(TILE, TILE)
    arm.paste(Picture.parse("a. aa", {"a": STEEL[2]}), 5, 3)
    picture = arm.mirrored() if on else arm
    picture.paste(lever(on), 0, 0)
    picture = picture.outlined(INK)
    case = Picture(TILE, 11)
    case.rect(1, 1, 14, 9, materials.panel[1])
    case.rect(1, 1, 14, 1, materials.panel[3])
    case.rect(2, 1, 12, 9, INK)
    if on:
        for y in range(1, 10):
            for x in (1, 14):
                case.put(x, y, WHITE if (y + frame) % FRAMES < 2 else GOLD[1])
    picture.paste(case.outlined(INK), 0, 5)
    picture.paste(switch_face(on, frame), 0, 0)
    return picture


def switch_face(on: bool, frame: int) -> Picture:
    face = lever(on)
    face.rect(3, 6, 10, 9, GREY[2] if on else GREY[0])
    face.rect(3, 6, 9, 9, GREY[3] if on else GREY[2])
    if on or frame == 0:
        return face
    return face.glinting(6 + 5 * frame, {GREY[2]: GREY[3]})


def devices_sheet(theme: Theme) -> Picture:
    materials, frames = MATERIALS[theme], range(FRAMES)
    result = Picture(192, 96)
    large = [saw(materials, 32, frame) for frame in frames]
    doors = [closed_door(materials), dashed_frame(0, theme.track)]
    doors += [closed_trim(), dashed_frame(1, WHITE)]
    result.paste(sheet([large, doors], 32, 32), 0, 0)
    small = [saw(materials, TILE, frame) for frame in frames]
    blocks = [breakable(materials, frame) for frame in frames]
    result.paste(sheet([small, blocks, [lock_plate()]], TILE, TILE), 128, 0)
    result.paste(sheet([[debris(materials, frame) for frame in range(8)]], 8, 8), 128, 48)
    states = [(on, frame) for on in (False, True) for frame in frames]
    switches = [switch(materials, on, frame) for on, frame in states]
    faces = [switch_face(on, frame) for on, frame in states]
    result.paste(sheet([switches, faces], TILE, TILE), 0, 64)
    return result
