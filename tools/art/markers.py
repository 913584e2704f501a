#!/usr/bin/env python3
"""Makes assets/tiled/coyote.png: a tile for each class in coyote.tsj, in the same order."""

from pathlib import Path

from devices import MATERIALS, breakable, saw, switch, switch_face
from items import key, refill
from objects import bumper, coin, ice, sign, spikes, spring, thorns
from palette import CREAM, GOLD, ICE, INK, RED, RUST, TEAL, THEMES, VIOLET
from picture import Colour, Picture, sheet
from props import crumbling, ladder, ledge
from terrain import SLOPES, block, slope

TILE = 16
COLUMNS = 9
ALL_SIDES = 15


def badge(colour: Colour, drawing: str) -> Picture:
    """A sign for what the game draws larger than a tile, or not at all."""
    result = Picture(TILE, TILE)
    result.rect(1, 1, TILE - 2, TILE - 2, colour)
    symbol = Picture.parse(drawing, {"#": CREAM}).enlarged(2)
    result.paste(symbol, (TILE - symbol.width) // 2, (TILE - symbol.height) // 2)
    return result.outlined(INK)


def markers_sheet() -> Picture:
    theme = THEMES[0]
    tiles = [block(theme, 0, 0, ALL_SIDES), ledge(theme, False, False)]
    tiles += [slope(theme, 0, 0, ends, False) for ends in SLOPES]
    tiles += [ice(ALL_SIDES), crumbling()[0], ladder(False), spring(9)]
    tiles += [*spikes(), thorns(), coin(0)]
    tiles += [
        badge(TEAL[1], ".### #... #... #... .###"),
        badge(GOLD[0], ".### #... #.## #..# .###"),
        badge(RUST[4], "###. #..# ###. #... #..."),
        sign(),
        badge(VIOLET[3], ".#.#. ##### .#.#."),
        badge(ICE[0], "####. ..... .#### ..... ###.."),
        bumper(TILE, False),
        badge(VIOLET[4], "# # # . #"),
        badge(VIOLET[2], "#...# .#.#. ..#.. .#.#. #...#"),
    ]
    materials = MATERIALS[theme]
    lever = switch(materials, False, 0)
    lever.paste(switch_face(False, 0), 0, 0)
    tiles += [
        breakable(materials, 0),
        badge(RED[1], ".###. #.#.# ##### ##### .#.#."),
        badge(RED[1], "#...# ##.## .###. ..#.."),
        saw(materials, TILE, 0),
        key(0),
        lever,
        badge(GOLD[0], ".###. ##### ###.# ##### #####"),
        refill(0),
        badge(TEAL[1], "..#.. .###. ##### .###. .#.#."),
        badge(VIOLET[4], "##.## #...# ..... #...# ##.##"),
    ]
    return sheet([tiles[i : i + COLUMNS] for i in range(0, len(tiles), COLUMNS)], TILE, TILE)


if __name__ == "__main__":
    folder = Path(__file__).resolve().parents[2] / "assets" / "tiled"
    (folder / "coyote.png").write_bytes(markers_sheet().png())
