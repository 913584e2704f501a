"""The jungle's rock: a repeating pattern of cut stones, some carved and some mossy."""

import math

from noise import between, chance, wave
from palette import LEAF, RUIN, SHADED_MOSS
from picture import TILE, Colour

# A letter is 8 pixels square. Capitals are carved, and each fills a tile.
COURSES = "aaabbbcc deeeffdd SSgghhhi SSjjjkki mnnnoomm ppqqqrrr ssttFFss uvvvFFuu".split()
COURSE = 8
PATTERN = COURSE * len(COURSES)

CARVINGS = {
    "S": """
        ...........
        ##########.
        .........#.
        .#######.#.
        .#.....#.#.
        .#.###.#.#.
        .#.#...#.#.
        .#.#####.#.
        .#.......#.
        .#########.
        """.split(),
    "F": """
        ....###....
        ....#.#....
        ..###.###..
        ..#.....#..
        ###..#..###
        #...###...#
        ###..#..###
        ..#.....#..
        ..###.###..
        ....#.#....
        ....###....
        """.split(),
}
CARVING_MARGIN = 2

# For doors and platforms, in shades from a, the lightest, to d.
FRETS = "aaaaaaad bccccccd bdaaaabd bdbccdbd bdbdbbbd bdbdcccd bdbaaaaa dddddddd"


def stone_at(x: int, y: int) -> str:
    return COURSES[y % PATTERN // COURSE][x % PATTERN // COURSE]


def is_carved(x: int, y: int) -> bool:
    rows = CARVINGS.get(stone_at(x, y), [])
    across, down = x % TILE - CARVING_MARGIN, y % TILE - CARVING_MARGIN
    return 0 <= down < len(rows) and 0 <= across < len(rows[down]) and rows[down][across] == "#"


def moss(x: int, y: int) -> float:
    """Positive inside a patch. The patches repeat with the pattern."""
    u, v = x * math.tau / PATTERN, y * math.tau / PATTERN
    patches = math.sin(2 * u + 2 * math.sin(v)) + math.sin(3 * v + u + 1.6 * math.sin(3 * u))
    return patches - 0.95 + between(-0.3, 0.3, x % PATTERN, y % PATTERN // 2)


def grass_fringe(x: int) -> int:
    """How much further than its usual depth the grass hangs in a column."""
    tuft = wave(x, PATTERN, 8, 21) * 4
    return round(tuft * (1, 0.5, 0, 0.4)[x % 4]) - 1


def masonry(x: int, y: int, depth: float) -> Colour:
    stone = stone_at(x, y)
    right, below = stone != stone_at(x + 1, y), stone != stone_at(x, y + 1)
    is_top, is_foot = stone != stone_at(x, y - 1), stone != stone_at(x, y + 2)
    is_left = stone != stone_at(x - 1, y)
    is_gap = right or below or (is_left and (is_top or is_foot))
    is_cut = is_gap or is_carved(x, y)
    is_mossy = moss(x, y) > 0
    shade = depth + between(0, 0.1, ord(stone), 3)
    if shade >= 1:
        return RUIN[0] if is_cut else SHADED_MOSS if is_mossy else RUIN[1]
    if shade >= 0.88:
        return RUIN[1] if is_cut else LEAF[0] if is_mossy else RUIN[2]
    if shade >= 0.72:
        return RUIN[2] if is_cut else LEAF[1] if is_mossy else RUIN[3]
    if is_mossy:
        return LEAF[1 if is_cut or moss(x, y + 1) <= 0 else 3 if moss(x, y - 1) <= 0 else 2]
    if is_cut:
        return RUIN[2]
    is_pitted = chance(x % PATTERN // 2, y % PATTERN, 6) < 0.05
    return RUIN[5 if is_top or is_left else 3 if is_foot or is_pitted else 4]
