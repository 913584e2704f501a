"""The music's instruments. A pitched one is a sum of sine waves, so nothing aliases."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from synth import BELL, HOLLOW, PURE, SOFT, Signal, glide, noise, tone

RATE = 48000  # the game's output rate, so that the loop is never resampled
HIGHEST_PARTIAL = 9000  # hertz

Samples = NDArray[np.float64]
Instrument = Callable[[float, float], Samples]  # of a pitch in hertz and the seconds it is held


def times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def rise(share: Samples) -> Samples:
    """Goes smoothly from 0 to 1 as the share does."""
    sine: Samples = np.sin(np.clip(share, 0, 1) * math.pi / 2)
    return sine * sine


def envelope(t: Samples, attack: float, release: float) -> Samples:
    return rise(t / attack) * rise((t[-1] - t) / release)


def falling(count: int, slope: float) -> tuple[float, ...]:
    """The strengths of so many harmonics, as of a bowed string."""
    return tuple(math.pow(n, -slope) for n in range(1, count + 1))


def plucked_at(place: float, count: int, slope: float) -> tuple[float, ...]:
    """The same for a string that is plucked at a share of its length."""
    return tuple(math.sin(math.pi * n * place) / math.pow(n, slope) for n in range(1, count + 1))


@dataclass(frozen=True)
class Struck:
    """A string or bar whose partials die away, the higher the sooner."""

    strengths: Sequence[float]
    decay: float  # seconds for the lowest partial of middle C to fall to a third
    damping: float  # how much faster each further multiple of the pitch dies
    ring: float  # seconds for which it sounds after its note
    ratios: Sequence[float] = ()  # of the partials to the pitch, unless they are harmonics
    attack: float = 0.004
    tremolo: float = 0

    def __call__(self, hertz: float, seconds: float) -> Samples:
        t = times(seconds + self.ring)
        total = np.zeros_like(t)
        for ratio, strength in zip(self.ratios or range(1, 100), self.strengths):
            if hertz * ratio < HIGHEST_PARTIAL:
                speed = (1 + self.damping * (ratio - 1)) * math.pow(hertz / 262, 0.4) / self.decay
                total += strength * np.sin(math.tau * hertz * ratio * t) * np.exp(-speed * t)
        total *= 1 - self.tremolo * np.square(np.sin(math.pi * 4.5 * t))
        return total * envelope(t, self.attack, self.ring)


@dataclass(frozen=True)
class Held:
    """A blown or bowed note. Its upper harmonics speak late, and its vibrato grows."""

    strengths: Sequence[float]
    attack: float
    release: float
    vibrato: float = 0  # cents
    scoop: float = 0  # cents below the pitch at which it starts
    breath: float = 0
    players: Sequence[float] = (0,)  # how many cents each is out of tune

    def __call__(self, hertz: float, seconds: float) -> Samples:
        t = times(seconds + 0.7 * self.release)
        source = np.random.RandomState(round(hertz))
        shape = envelope(t, self.attack, self.release)
        swell = 0.75 + 0.25 * np.sin(math.pi * np.power(t / t[-1], 0.6))
        total = np.zeros_like(t)
        for detuning in self.players:
            wave = np.sin(math.tau * (source.uniform(4.8, 5.6) * t + source.uniform()))
            cents = self.vibrato * rise((t - 0.12) / 0.45) * wave - self.scoop * np.exp(-t / 0.035)
            phase = math.tau * np.cumsum(hertz * np.exp2((cents + detuning) / 1200)) / RATE
            phase += source.uniform(0, math.tau)
            for n, strength in enumerate(self.strengths, 1):
                if strength > 0 and hertz * n < HIGHEST_PARTIAL:
                    total += strength * np.sin(n * phase) * np.power(shape * swell, 0.75 + n / 4)
        if self.breath > 0:
            air = np.array(noise(len(t) / RATE, glide(2 * hertz), decay=0, rate=RATE))
            total += self.breath * air / air.std() * shape * (0.35 + np.exp(-t / 0.06))
        return total


def stroke(*layers: tuple[float, Signal]) -> Samples:
    """Signals of synth.py that start together, each with its peak."""
    total = np.zeros(max(len(signal) for _, signal in layers))
    for peak, signal in layers:
        total[: len(signal)] += peak * np.array(signal) / np.abs(signal).max()
    return total


def drum(length: float, start: float, end: float, slap: float) -> Instrument:
    """A skin whose pitch drops as it is struck."""
    return lambda hertz, seconds: stroke(
        (1, tone(length, glide(start, *[end] * 5), (1, 0.2), 0.002, 4, RATE)),
        (slap, noise(0.035, glide(min(7 * end, 3000)), 0.002, 3, RATE)),
    )


def rattle(length: float, centre: float, attack: float) -> Instrument:
    return lambda hertz, seconds: stroke((1, noise(length, glide(centre), attack, 3, RATE)))


def sleigh_bells(hertz: float, seconds: float) -> Samples:
    bells = ((0.2, 4186), (0.27, 4699), (0.17, 5274), (0.23, 6272), (0.15, 7040))
    return stroke(
        (1.5, noise(0.16, glide(6000), 0.008, 3, RATE)),
        *((0.3, tone(length, glide(pitch), PURE, 0.006, 4, RATE)) for length, pitch in bells),
    )


def drip(hertz: float, seconds: float) -> Samples:
    return stroke((1, tone(0.14, glide(0.6 * hertz, hertz, hertz, hertz), PURE, 0.003, 3, RATE)))


INSTRUMENTS: dict[str, Instrument] = {
    "flute": Held((*SOFT, 0.04), 0.05, 0.12, vibrato=13, scoop=15, breath=0.025),
    "whistle": Held((*PURE, 0.03), 0.035, 0.1, vibrato=24, scoop=80, breath=0.015),
    "pan_pipes": Held((1, 0.06, 0.2, 0.02, 0.04), 0.03, 0.1, vibrato=10, scoop=30, breath=0.05),
    "clarinet": Held((*HOLLOW, 0.03, 0.05), 0.06, 0.14, vibrato=5, breath=0.012),
    "horn": Held((1, 0.7, 0.42, 0.22, 0.11, 0.05, 0.02), 0.06, 0.14, vibrato=8, scoop=25),
    "viola": Held(falling(12, 1.45), 0.1, 0.2, vibrato=15, scoop=10, breath=0.01),
    "strings": Held(falling(9, 1.6), 0.45, 0.6, vibrato=6, players=(-7, 0.5, 6)),
    "guitar": Struck(plucked_at(0.19, 14, 1.45), 0.9, 0.5, ring=0.25),
    "steel_guitar": Struck(plucked_at(0.11, 18, 1.15), 1.3, 0.3, ring=0.15, tremolo=0.25),
    "harp": Struck(plucked_at(0.3, 9, 1.6), 0.9, 0.7, ring=0.7, attack=0.006),
    "bass": Struck((1, 0.6, 0.3, 0.14, 0.07, 0.03), 0.8, 0.45, ring=0.07, attack=0.01),
    "celesta": Struck(BELL, 1.1, 1.2, ring=0.8),
    "vibraphone": Struck((1, 0.22, 0.04), 2.2, 1.5, 0.7, (1, 4, 10), tremolo=0.3),
    "marimba": Struck((1, 0.4, 0.1), 0.3, 0.9, 0.35, (1, 4, 9.9), attack=0.002),
    "kalimba": Struck((1, 0.25, 0.1, 0.2), 0.55, 1.3, 0.5, (1, 2, 3, 6.1), attack=0.003),
    "gong": Struck(
        (0.8, 0.6, 0.5, 0.35, 0.2, 0.1), 1.2, 0.1, 3, (2, 3.01, 4.03, 5.42, 6.8, 8.93), 0.03
    ),
    "bass_drum": drum(0.3, 130, 62, 0.15),
    "low_conga": drum(0.3, 185, 147, 0.3),
    "high_conga": drum(0.18, 340, 294, 0.5),
    "wood_block": drum(0.06, 980, 880, 0.1),
    "shaker": rattle(0.09, 5200, 0.018),
    "brush": rattle(0.22, 2800, 0.008),
    "sleigh_bells": sleigh_bells,
    "drip": drip,
}
