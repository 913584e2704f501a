"""A very small synthesiser: tones and noise that die away, mixed and written as WAV."""

import math
import random
import struct
import wave
from collections.abc import Callable, Sequence
from pathlib import Path

RATE = 44100
Signal = list[float]
Curve = Callable[[float], float]  # of the share of the sound that has passed

# The strengths of a tone's harmonics.
PURE = (1.0,)
SOFT = (1.0, 0.25, 0.12)
HOLLOW = (1.0, 0.0, 0.3, 0.0, 0.12)
BELL = (1.0, 0.35, 0.0, 0.12)


def glide(*hertz: float) -> Curve:
    """Passes through evenly spaced pitches."""

    def curve(share: float) -> float:
        leg, part = divmod(share * (len(hertz) - 1), 1)
        start, end = hertz[int(leg)], hertz[min(int(leg) + 1, len(hertz) - 1)]
        return start * math.pow(end / start, part)

    return curve


def wobbling(pitch: Curve, cycles: float, depth: Curve) -> Curve:
    return lambda share: pitch(share) * (1 + depth(share) * math.sin(share * cycles * math.tau))


def shaped(signal: Signal, attack: float, decay: float, rate: int) -> Signal:
    """Rises for `attack` seconds and falls to nothing, the sooner the greater `decay` is."""
    return [
        sample
        * math.sin(min(1, i / (attack * rate)) * math.pi / 2) ** 2
        * math.pow(1 - i / len(signal), decay)
        for i, sample in enumerate(signal)
    ]


def tone(
    seconds: float,
    pitch: Curve,
    harmonics: Sequence[float] = PURE,
    attack: float = 0.004,
    decay: float = 2.5,
    rate: int = RATE,
) -> Signal:
    count, phase = round(seconds * rate), 0.0
    signal = []
    for i in range(count):
        phase += pitch(i / count) * math.tau / rate
        signal.append(sum(level * math.sin(phase * n) for n, level in enumerate(harmonics, 1)))
    return shaped(signal, attack, decay, rate)


def noise(
    seconds: float, centre: Curve, attack: float = 0.004, decay: float = 2.5, rate: int = RATE
) -> Signal:
    """White noise through a band-pass filter and then a gentle low-pass one."""
    source = random.Random(round(seconds * 1000 + centre(0)))
    count = round(seconds * rate)
    low = band = smooth = 0.0
    signal = []
    for i in range(count):
        step = 2 * math.sin(math.pi * centre(i / count) / rate)
        low += step * band
        band += step * (source.uniform(-1, 1) - low - 0.8 * band)
        smooth += (band - smooth) * min(1, step * 1.5)
        signal.append(smooth)
    return shaped(signal, attack, decay, rate)


def scaled(signal: Signal, peak: float) -> Signal:
    gain = peak / max(abs(sample) for sample in signal)
    return [sample * gain for sample in signal]


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Each part is its start in seconds, its peak and its signal."""
    total = [0.0] * max(round(start * RATE) + len(signal) for start, _, signal in parts)
    for start, peak, signal in parts:
        for i, sample in enumerate(scaled(signal, peak), round(start * RATE)):
            total[i] += sample
    return total


def write(path: Path, signal: Signal) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"<{len(signal)}h", *(round(s * 32767) for s in signal)))
