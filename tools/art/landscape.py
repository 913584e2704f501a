"""The size of a background's parts, and the shapes that every theme's is built from."""

from collections.abc import Callable, Sequence

from noise import dither, wave
from picture import Colour, Picture

WIDTH, SKY_HEIGHT, LAYER_HEIGHT = 640, 360, 400


def layer() -> Picture:
    return Picture(WIDTH, LAYER_HEIGHT, wraps=True)


def gradient(colours: Sequence[Colour], height: int) -> Picture:
    """Flat bands down to a height, each dithered into the next."""

    def shader(x: int, y: int) -> Colour:
        band, part = divmod(y / height * (len(colours) - 1), 1)
        return colours[min(int(band) + (part * 3 - 2 > dither(x, y)), len(colours) - 1)]

    return Picture.shaded(WIDTH, SKY_HEIGHT, shader)


def fill_below(picture: Picture, top: Callable[[int], float], colour: Colour) -> None:
    for x in range(WIDTH):
        picture.rect(x, round(top(x)), 1, LAYER_HEIGHT - round(top(x)), colour)


def hills(base: float, height: float, knots: int, seed: int) -> Callable[[int], float]:
    return lambda x: base - height * wave(x, WIDTH, knots, seed)


def haze(picture: Picture, top: int, depth: int, colour: Colour) -> None:
    """Fades what is drawn into mist, further down."""
    for x, y, _ in list(picture.pixels()):
        if (y - top) / depth > dither(x, y):
            picture.put(x, y, colour)
