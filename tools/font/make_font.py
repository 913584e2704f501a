#!/usr/bin/env python3
"""Makes assets/fonts/coyote.png from glyphs.txt.

glyphs.txt holds strips: a line of characters, then their pictures side by side, from one row above
the capitals to three below the baseline. Accented letters and the bold face are derived here.

The sheet has 16 by 14 cells of 16 pixels for the regular face, and as many below for the bold. The
cells run from U+0020 to U+00FF, with EXTRAS in place of the control characters from U+007F on.
A glyph starts at its cell's left edge and is as wide as its ink.
"""

import struct
import unicodedata
import zlib
from pathlib import Path

Glyph = frozenset[tuple[int, int]]  # inked (x, y), from the cell's top-left corner

CELL = 16
COLUMNS = 16
FIRST, LAST = 0x20, 0xFF
STRIP_TOP = 2
X_HEIGHT_TOP = 5
BASELINE = 12

# In the same order as in src/ui/font.c.
EXTRAS_START = 0x7F
EXTRAS = "\ufffdŒœ–—‘’“”•…€←↑→↓−▲▶▼◀★✓"

# Shapes that thickening would spoil.
NEVER_BOLD = "©®¼½¾²³¹•▲▶▼◀★\ufffd"

CEDILLA = "\u0327"
ACCENTS = {
    "\u0300": ["#..", ".#."],
    "\u0301": ["..#", ".#."],
    "\u0302": [".#.", "#.#"],
    "\u0303": [".##.#", "#.##."],
    "\u0308": ["#.#"],
    "\u030a": [".#.", "#.#", ".#."],
    CEDILLA: [".#.", "..#", "##."],
}


def ink(rows: list[str], top: int) -> Glyph:
    return frozenset(
        (x, top + y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"
    )


def read_glyphs(path: Path) -> dict[str, Glyph]:
    glyphs = {}
    for strip in path.read_text(encoding="utf-8").strip().split("\n\n"):
        names, *rows = (line.split() for line in strip.splitlines())
        for index, name in enumerate(names):
            glyphs[name] = ink([row[index] for row in rows], STRIP_TOP)
    return glyphs


def accented(letter: str, accent: str, glyphs: dict[str, Glyph]) -> Glyph:
    base = glyphs[letter]
    if letter == "i":
        base = frozenset((x, y) for x, y in base if y >= X_HEIGHT_TOP)
    rows = ACCENTS[accent]
    above = max(0, min(y for _, y in base) - len(rows) - 1)
    shift = (max(x for x, _ in base) + 2 - len(rows[0])) // 2
    mark = ink(rows, BASELINE if accent == CEDILLA else above)
    whole = base | {(x + shift, y) for x, y in mark}
    left = min(x for x, _ in whole)
    return frozenset((x - left, y) for x, y in whole)


def regular(character: str, glyphs: dict[str, Glyph]) -> Glyph:
    if character in glyphs:
        return glyphs[character]
    if character == "\N{SOFT HYPHEN}":
        return glyphs["-"]
    parts = unicodedata.normalize("NFD", character)
    return accented(parts[0], parts[1], glyphs) if len(parts) == 2 else frozenset()


def bold(glyph: Glyph) -> Glyph:
    """Doubles each stroke to the right, but never closes a gap of one pixel."""
    return glyph | {(x + 1, y) for x, y in glyph if (x + 2, y) not in glyph}


def write_png(path: Path, width: int, height: int, inked: set[tuple[int, int]]) -> None:
    def chunk(kind: bytes, data: bytes) -> bytes:
        body = kind + data
        return struct.pack(">I", len(data)) + body + struct.pack(">I", zlib.crc32(body))

    white, clear = b"\xff\xff\xff\xff", b"\xff\xff\xff\x00"
    pixels = b"".join(
        b"\0" + b"".join(white if (x, y) in inked else clear for x in range(width))
        for y in range(height)
    )
    path.write_bytes(
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
        + chunk(b"IDAT", zlib.compress(pixels, 9))
        + chunk(b"IEND", b"")
    )


def main() -> None:
    here = Path(__file__).resolve().parent
    glyphs = read_glyphs(here / "glyphs.txt")
    characters = [chr(code) for code in range(FIRST, LAST + 1)]
    characters[EXTRAS_START - FIRST : EXTRAS_START - FIRST + len(EXTRAS)] = EXTRAS

    cells = [regular(character, glyphs) for character in characters]
    cells += [g if c in NEVER_BOLD else bold(g) for c, g in zip(characters, cells)]
    inked = {
        (index % COLUMNS * CELL + x, index // COLUMNS * CELL + y)
        for index, glyph in enumerate(cells)
        for x, y in glyph
    }
    sheet = here.parent.parent / "assets" / "fonts" / "coyote.png"
    write_png(sheet, COLUMNS * CELL, len(cells) // COLUMNS * CELL, inked)


if __name__ == "__main__":
    main()
