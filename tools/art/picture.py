"""A grid of pixels, the few ways to draw on it, and its PNG file."""

from __future__ import annotations

import math
import struct
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence

Colour = int  # 0xTTRRGGBB, where TT is the transparency
CLEAR: Colour = -1
Point = tuple[float, float]
TILE = 16


def translucent(colour: Colour, opacity: float) -> Colour:
    return round(255 * (1 - opacity)) << 24 | colour


class Picture:
    """Drawing outside it is dropped, unless it wraps round from side to side."""

    def __init__(self, width: int, height: int, wraps: bool = False) -> None:
        self.width = width
        self.height = height
        self.wraps = wraps
        self.rows = [[CLEAR] * width for _ in range(height)]

    @staticmethod
    def parse(text: str, legend: Mapping[str, Colour]) -> Picture:
        """Reads rows of letters, in which a full stop is clear."""
        rows = text.split()
        picture = Picture(max(map(len, rows)), len(rows))
        for y, row in enumerate(rows):
            for x, letter in enumerate(row):
                if letter != ".":
                    picture.put(x, y, legend[letter])
        return picture

    @staticmethod
    def shaded(width: int, height: int, shader: Callable[[int, int], Colour]) -> Picture:
        picture = Picture(width, height)
        picture.rows = [[shader(x, y) for x in range(width)] for y in range(height)]
        return picture

    def get(self, x: int, y: int) -> Colour:
        x = x % self.width if self.wraps else x
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else CLEAR

    def put(self, x: int, y: int, colour: Colour) -> None:
        x = x % self.width if self.wraps else x
        if 0 <= x < self.width and 0 <= y < self.height:
            self.rows[y][x] = colour

    def pixels(self) -> Iterator[tuple[int, int, Colour]]:
        """Those that are not clear."""
        for y, row in enumerate(self.rows):
            for x, colour in enumerate(row):
                if colour != CLEAR:
                    yield x, y, colour

    def paste(self, other: Picture, left: int, top: int) -> None:
        for x, y, colour in other.pixels():
            self.put(left + x, top + y, colour)

    def stand(self, other: Picture, middle: int, ground: int) -> None:
        """Pastes a picture by the middle of its bottom edge."""
        self.paste(other, middle - other.width // 2, ground - other.height)

    def rect(self, left: int, top: int, width: int, height: int, colour: Colour) -> None:
        for y in range(top, top + height):
            for x in range(left, left + width):
                self.put(x, y, colour)

    def ellipse(self, middle: Point, across: float, down: float, colour: Colour) -> None:
        for y in range(math.floor(middle[1] - down), math.ceil(middle[1] + down)):
            for x in range(math.floor(middle[0] - across), math.ceil(middle[0] + across)):
                if math.hypot((x + 0.5 - middle[0]) / across, (y + 0.5 - middle[1]) / down) <= 1:
                    self.put(x, y, colour)

    def disc(self, middle: Point, radius: float, colour: Colour) -> None:
        self.ellipse(middle, radius, radius, colour)

    def line(self, points: Sequence[Point], width: int, colour: Colour) -> None:
        """Joins the points with a pen that is square when thin and round when thick."""
        for (x0, y0), (x1, y1) in zip(points, points[1:]):
            steps = max(1, math.ceil(max(abs(x1 - x0), abs(y1 - y0))))
            for step in range(steps + 1):
                x = math.floor(x0 + (x1 - x0) * step / steps + 1 - width / 2)
                y = math.floor(y0 + (y1 - y0) * step / steps + 1 - width / 2)
                if width <= 2:
                    self.rect(x, y, width, width, colour)
                else:
                    self.disc((x + width / 2, y + width / 2), width / 2 - 0.1, colour)

    def mirrored(self) -> Picture:
        return Picture.shaded(self.width, self.height, lambda x, y: self.rows[y][-1 - x])

    def turned(self, quarters: int = 1) -> Picture:
        """Clockwise."""
        if quarters == 0:
            return self
        once = Picture.shaded(self.height, self.width, lambda x, y: self.rows[-1 - x][y])
        return once.turned(quarters - 1)

    def enlarged(self, times: int) -> Picture:
        return Picture.shaded(
            self.width * times, self.height * times, lambda x, y: self.get(x // times, y // times)
        )

    def padded(self, margin: int = 1) -> Picture:
        return Picture.shaded(
            self.width + 2 * margin,
            self.height + 2 * margin,
            lambda x, y: self.get(x - margin, y - margin),
        )

    def recoloured(self, changes: Mapping[Colour, Colour]) -> Picture:
        return Picture.shaded(
            self.width, self.height, lambda x, y: changes.get(self.get(x, y), self.get(x, y))
        )

    def glinting(self, diagonal: int, changes: Mapping[Colour, Colour]) -> Picture:
        """Recoloured along a slanting band, which starts where x + y is `diagonal`."""
        lit = self.recoloured(changes)
        return Picture.shaded(
            self.width,
            self.height,
            lambda x, y: (lit if 0 <= x + y - diagonal < 3 else self).get(x, y),
        )

    def outlined(self, colour: Colour) -> Picture:
        """Of the same size, so the shape needs a clear margin."""
        result = Picture(self.width, self.height)
        for x, y, _ in self.pixels():
            result.rect(x - 1, y, 3, 1, colour)
            result.rect(x, y - 1, 1, 3, colour)
        result.paste(self, 0, 0)
        return result

    def rim(self, body: Colour, towards: tuple[int, int], colour: Colour) -> None:
        """Recolours the pixels of a body that lie at its edge on one side."""
        edge = [
            (x, y)
            for x, y, found in self.pixels()
            if found == body
            and 0 <= y + towards[1] < self.height
            and self.get(x + towards[0], y + towards[1]) == CLEAR
        ]
        for x, y in edge:
            self.put(x, y, colour)

    def png(self) -> bytes:
        """With a palette, whose first entry is clear."""
        colours = sorted({CLEAR}.union(*self.rows))
        index = {colour: i for i, colour in enumerate(colours)}
        data = b"".join(b"\0" + bytes(index[colour] for colour in row) for row in self.rows)
        entries = [max(colour, 0).to_bytes(4, "big") for colour in colours]
        chunks = [
            b"IHDR" + struct.pack(">IIBBBBB", self.width, self.height, 8, 3, 0, 0, 0),
            b"PLTE" + b"".join(entry[1:] for entry in entries),
            b"tRNS\0" + bytes(255 - entry[0] for entry in entries[1:]).rstrip(b"\xff"),
            b"IDAT" + zlib.compress(data, 9),
            b"IEND",
        ]
        return b"\x89PNG\r\n\x1a\n" + b"".join(
            struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
            for chunk in chunks
        )


def sheet(rows: Sequence[Sequence[Picture]], cell_width: int, cell_height: int) -> Picture:
    """Lays pictures out on a grid."""
    result = Picture(max(map(len, rows)) * cell_width, len(rows) * cell_height)
    for y, row in enumerate(rows):
        for x, picture in enumerate(row):
            result.paste(picture, x * cell_width, y * cell_height)
    return result
