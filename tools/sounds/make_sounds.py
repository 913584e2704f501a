#!/usr/bin/env python3
"""Makes the game's sounds. They are kept in assets/sounds, so building never needs this."""

import argparse
from pathlib import Path

from synth import BELL, HOLLOW, SOFT, Signal, glide, mix, noise, scaled, tone, wobbling, write

# The tunes share one pentatonic scale, so that they agree when they overlap.
G4, C5, D5, E5, G5, A5, C6, E6 = 392.0, 523.3, 587.3, 659.3, 784.0, 880.0, 1046.5, 1318.5


def chime(pitches: tuple[float, ...], gap: float, ring: float) -> Signal:
    return mix(*((i * gap, 1, tone(ring, glide(p), BELL, decay=4)) for i, p in enumerate(pitches)))


def thud(seconds: float, pitch: float, grit: float, grit_pitch: float) -> Signal:
    return mix(
        (0, 1, tone(seconds, glide(pitch, pitch / 2), SOFT, decay=3)),
        (0, grit, noise(seconds, glide(grit_pitch, grit_pitch / 2), decay=3)),
    )


def goal() -> Signal:
    """A rising chime, and then a howl with the canyon's echo."""
    pitch = glide(G4, D5, G5, G5, G5, G5, E5, D5)
    howl = tone(1.0, wobbling(pitch, 6, lambda share: 0.014 * share), SOFT, 0.12, 0.8)
    return mix((0, 1, chime((C5, E5, G5, C6), 0.075, 0.45)), (0.3, 0.6, howl), (0.55, 0.12, howl))


def stomp() -> Signal:
    """A squash, and the bounce off it."""
    return mix(
        (0, 1, thud(0.09, 220, 0.6, 1100)),
        (0.03, 0.7, tone(0.14, glide(330, 250, 480, 760), HOLLOW, decay=1.6)),
    )


def switch() -> Signal:
    """A lever's click and clack."""
    return mix(
        (0, 0.7, thud(0.03, 700, 1.2, 3000)),
        (0.06, 1, thud(0.07, 330, 0.8, 1800)),
        (0.06, 0.45, tone(0.2, glide(D5), BELL, decay=4)),
    )


def door() -> Signal:
    """Stone grinds at a level pitch, so that it suits either direction, and knocks home."""
    judder = wobbling(glide(520), 9, lambda share: 0.35)
    return mix(
        (0, 0.9, noise(0.32, judder, 0.03, 0.5)),
        (0, 0.3, tone(0.32, wobbling(glide(85), 9, lambda share: 0.1), HOLLOW, 0.03, 0.5)),
        (0.28, 1, thud(0.13, 140, 0.6, 800)),
    )


def fanfare() -> Signal:
    """Three quick notes, and a held chord."""
    call = enumerate((G4, C5, E5))
    chord = ((C5, 0.4), (G5, 0.6), (C6, 0.45))
    return mix(
        *((0.09 * i, 0.8, tone(0.13, glide(pitch), HOLLOW, decay=1.2)) for i, pitch in call),
        *((0.29, peak, tone(0.55, glide(pitch), SOFT, 0.01, 1.6)) for pitch, peak in chord),
        (0.38, 0.3, chime((C6, E6), 0.08, 0.35)),
    )


def smash() -> Signal:
    """A crack, and falling pieces."""
    pieces = ((0.07, 0.5, 520), (0.13, 0.4, 380), (0.2, 0.28, 460), (0.27, 0.15, 330))
    return mix(
        (0, 1, noise(0.2, glide(3200, 1200, 500), 0.002, 3)),
        (0, 0.8, thud(0.14, 170, 0.5, 700)),
        *((at, peak, thud(0.05, pitch, 1.2, 4 * pitch)) for at, peak, pitch in pieces),
    )


def sounds() -> dict[str, tuple[float, Signal]]:
    """Each with its peak. Those that come often are the quietest."""
    jump = mix(
        (0, 1, tone(0.13, glide(240, 430, 540), HOLLOW, decay=1.8)),
        (0, 0.3, noise(0.05, glide(1100))),
    )
    air_jump = mix(
        (0, 1, tone(0.17, glide(380, 640, 560, 900), SOFT, decay=1.5)),
        (0, 0.45, noise(0.15, glide(1200, 3000), 0.02)),
    )
    dash = mix(
        (0, 1, noise(0.22, glide(900, 2800, 1300, 600), 0.015, 1.8)),
        (0, 0.35, tone(0.12, glide(420, 140))),
    )
    boing = wobbling(glide(170, 400, 520, 580), 8, lambda share: 0.2 * (1 - share))
    pebbles = ((0, 1), (0.05, 0.6), (0.12, 0.8), (0.17, 0.45), (0.25, 0.3))
    crumble = mix(
        *((at, peak, thud(0.07, 210 - 200 * at, 2, 1500 - 2000 * at)) for at, peak in pebbles)
    )
    death = mix(
        (0, 0.8, tone(0.24, glide(820, 980, 520, 300, 190), HOLLOW, decay=1.4)),
        (0, 1, noise(0.32, glide(2200, 300))),
        (0, 0.7, tone(0.16, glide(150, 55))),
    )
    key = mix((0, 0.4, noise(0.04, glide(4200))), (0, 1, chime((A5, E6, C6, E6), 0.05, 0.3)))
    refill = mix(
        (0, 1, tone(0.16, glide(C5, G5, C6), SOFT, 0.01, 1.2)),
        (0.09, 0.7, tone(0.24, wobbling(glide(E6), 5, lambda share: 0.012), decay=3)),
    )
    return {
        "step": (0.13, thud(0.055, 170, 1.6, 1300)),
        "step_hard": (0.13, thud(0.05, 420, 0.4, 2000)),
        "scrape": (0.09, noise(0.15, glide(2100, 1600), 0.03, 1.2)),
        "jump": (0.3, jump),
        "air_jump": (0.32, air_jump),
        "land": (0.55, thud(0.13, 135, 0.7, 900)),
        "bump": (0.34, thud(0.08, 260, 0.3, 700)),
        "grab": (0.22, thud(0.05, 300, 1.2, 1900)),
        "dash": (0.5, dash),
        "spring": (0.4, tone(0.36, boing, SOFT, decay=1.6)),
        "bumper": (0.45, tone(0.2, glide(620, 330, 440, 392, 392), BELL)),
        "crumble": (0.32, crumble),
        "coin": (0.32, chime((G5, C6), 0.055, 0.26)),
        "checkpoint": (0.38, chime((C5, G5, A5, E6), 0.07, 0.42)),
        "death": (0.62, death),
        "respawn": (0.18, tone(0.15, glide(300, 520, G5), SOFT, 0.04, 1.2)),
        "goal": (0.5, goal()),
        "stomp": (0.48, stomp()),
        "key": (0.36, key),
        "switch": (0.48, switch()),
        "door": (0.38, door()),
        "refill": (0.3, refill),
        "pickup": (0.46, fanfare()),
        "break": (0.52, smash()),
        "room": (0.09, noise(0.36, glide(450, 1100, 600), 0.16, 1.4)),
        "menu_move": (0.16, tone(0.05, glide(E5), SOFT)),
        "menu_choose": (0.24, chime((E5, A5), 0.05, 0.15)),
        "menu_back": (0.2, chime((D5, G4), 0.05, 0.13)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        default=Path(__file__).resolve().parents[2] / "assets" / "sounds",
        help="folder to write to (default: assets/sounds)",
    )
    folder = parser.parse_args().output
    folder.mkdir(parents=True, exist_ok=True)
    for name, (peak, signal) in sounds().items():
        write(folder / f"{name}.wav", scaled(signal, peak))


if __name__ == "__main__":
    main()
