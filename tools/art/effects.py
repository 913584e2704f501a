"""Particles. They are white or grey, because the game tints them."""

from picture import CLEAR, TILE, Picture, sheet

LIT, SHADED = 0xFFFFFF, 0xD4C8D4


def puff(radius: float) -> Picture:
    tile = Picture(TILE, TILE)
    tile.disc((8, 8), radius, LIT)
    if radius > 1.5:
        tile.rim(LIT, (0, 1), SHADED)
    return tile


def chip(width: int, height: int) -> Picture:
    tile = Picture(TILE, TILE)
    tile.rect(8 - width // 2, 8 - height // 2, width, height, LIT)
    if height > 1:
        tile.rim(LIT, (0, 1), SHADED)
    return tile


def spark(reach: int) -> Picture:
    tile = Picture(TILE, TILE)
    tile.rect(8 - reach, 8, 2 * reach + 1, 1, LIT)
    tile.rect(8, 8 - reach, 1, 2 * reach + 1, LIT)
    if reach > 2:
        tile.rect(7, 7, 3, 3, LIT)
    return tile


def ring(radius: float, thickness: float) -> Picture:
    picture = Picture(32, 32)
    picture.disc((16, 16), radius, LIT)
    picture.disc((16, 16), radius - thickness, CLEAR)
    return picture


def effects_sheet() -> Picture:
    puffs = [puff(radius) for radius in (3.4, 4, 2.95, 2, 1.6, 1)]
    chips = [chip(*size) for size in ((3, 3), (3, 2), (2, 2), (1, 1))]
    sparks = [spark(reach) for reach in (2, 4, 3, 2, 1, 0)]
    confetti = [chip(*size) for size in ((3, 2), (2, 3), (3, 1), (2, 3), (3, 2), (1, 1))]
    rings = [ring(*size) for size in ((5, 3), (8, 3), (11, 2), (13, 1.5), (14.5, 1), (15.5, 0.5))]
    result = Picture(192, 64)
    result.paste(sheet([puffs + chips, sparks + confetti], TILE, TILE), 0, 0)
    result.paste(sheet([rings], 32, 32), 0, 32)
    return result
