#!/usr/bin/env python3
"""Makes packaging/windows/coyote.ico from the program's icon."""

import struct
from pathlib import Path

from branding import small_icon
from picture import Picture

SIZES = (32, 48, 64, 96, 128, 256)
HEADER = struct.Struct("<HHH")  # 0, 1 for an icon, and the number of pictures
ENTRY = struct.Struct("<BBxxHHII")  # width, height (0 is 256), planes, bits a pixel, length, offset


def bitmap(picture: Picture) -> bytes:
    """As an icon holds it: blue, green, red and alpha from the bottom row up, and an unused mask."""
    size = picture.width
    pixels = b"".join(
        struct.pack("<I", 0 if colour < 0 else colour ^ 0xFF000000)
        for row in reversed(picture.rows)
        for colour in row
    )
    mask = bytes((size + 31) // 32 * 4 * size)
    return struct.pack("<IiiHH24x", 40, size, 2 * size, 1, 32) + pixels + mask


def at_size(icon: Picture, size: int) -> Picture:
    return Picture.shaded(
        size, size, lambda x, y: icon.get(x * icon.width // size, y * icon.height // size)
    )


def ico(icon: Picture) -> bytes:
    images = [bitmap(at_size(icon, size)) for size in SIZES]
    offset = HEADER.size + ENTRY.size * len(SIZES)
    entries = []
    for size, image in zip(SIZES, images):
        entries.append(ENTRY.pack(size % 256, size % 256, 1, 32, len(image), offset))
        offset += len(image)
    return b"".join([HEADER.pack(0, 1, len(SIZES)), *entries, *images])


if __name__ == "__main__":
    root = Path(__file__).resolve().parents[2]
    (root / "packaging" / "windows" / "coyote.ico").write_bytes(ico(small_icon()))
