"""Plays a score into a stereo loop. Whatever rings on past its end is added at its start."""

import math
import random
from functools import cache

import numpy as np

from instruments import INSTRUMENTS, RATE, Samples, rise
from score import Note, Part, Score, ScoreError

LOUDNESS = -23  # LUFS, of every track
STRUM = 0.011  # seconds between the notes of a chord
LOOSENESS = 0.004  # seconds by which a note may miss its step
ECHO_GAINS = (0.24, 0.1, 0.04)
LOWEST_HERTZ = 30

# The two filters of ITU-R BS.1770 at 48 kHz: numerator and denominator.
K_WEIGHTING = (
    (
        (1.53512485958697, -2.69169618940638, 1.19839281085285),
        (1, -1.69065929318241, 0.73248077421585),
    ),
    ((1, -2, 1), (1, -1.99004745483398, 0.99007225036621)),
)


@cache
def frequencies(length: int) -> Samples:
    return np.fft.rfftfreq(length, 1 / RATE)


@cache
def k_weights(length: int) -> Samples:
    z = np.exp(1j * math.tau * frequencies(length) / RATE)
    weights = np.ones(len(z))
    for above, below in K_WEIGHTING:
        weights *= np.abs(np.polyval(above, z) / np.polyval(below, z))
    return weights


def filtered(loop: Samples, gains: Samples) -> Samples:
    return np.fft.irfft(np.fft.rfft(loop) * gains, loop.shape[-1])


def loudness(loop: Samples) -> float:
    """In LUFS, over blocks of 400 ms. Those 10 dB under the mean, such as rests, are left out."""
    power = np.square(filtered(loop, k_weights(loop.shape[-1]))).sum(axis=0)
    block = RATE * 2 // 5
    blocks = power[: len(power) // block * block].reshape(-1, block).mean(axis=1)
    return -0.691 + 10 * math.log10(blocks[blocks > blocks.mean() / 10].mean())


def panned(samples: Samples, pan: float) -> Samples:
    angle = (max(-1, min(pan, 1)) + 1) * math.pi / 4
    return np.outer((math.cos(angle), math.sin(angle)), samples)


def add_wrapped(loop: Samples, start: int, samples: Samples) -> None:
    start %= loop.shape[1]
    fitting = min(samples.shape[1], loop.shape[1] - start)
    loop[:, start : start + fitting] += samples[:, :fitting]
    loop[:, : samples.shape[1] - fitting] += samples[:, fitting:]


@cache
def sound_of(instrument: str, pitch: int, seconds: float) -> Samples:
    return INSTRUMENTS[instrument](440 * math.pow(2, (pitch - 69) / 12), seconds)


def accent(score: Score, note: Note) -> float:
    place = note.step % score.steps_per_bar
    return 1 if place == 0 else 0.9 if place % score.steps_per_beat == 0 else 0.8


def play(score: Score, name: str, length: int) -> Samples:
    """One part alone and dry, a little uneven in time and strength."""
    part, chance = score.parts[name], random.Random(name)
    if part.instrument not in INSTRUMENTS or not score.notes[name]:
        raise ScoreError(f'the part "{name}" needs a known instrument and some notes')
    loop = np.zeros((2, length))
    for note in score.notes[name]:
        start = note.step * score.step_seconds + chance.uniform(-LOOSENESS, LOOSENESS)
        gain = note.strength * accent(score, note) * chance.uniform(0.9, 1)
        gain /= math.sqrt(len(note.pitches))
        for i, pitch in enumerate(note.pitches):
            samples = sound_of(part.instrument, pitch, note.steps * score.step_seconds)
            pan = part.pan + 0.25 * (i - (len(note.pitches) - 1) / 2)
            add_wrapped(loop, round((start + i * STRUM) * RATE), panned(gain * samples, pan))
    return loop


def echoes(score: Score, part: Part, dry: Samples) -> Samples:
    """Repeats that go from side to side."""
    total = np.zeros_like(dry)
    for repeat, gain in enumerate(ECHO_GAINS, 1):
        delay = round(repeat * part.echo * score.step_seconds * RATE)
        add_wrapped(total, delay, panned(gain * dry.sum(axis=0) / math.sqrt(2), (-0.7) ** repeat))
    return total


def reverb(sent: Samples, seconds: float) -> Samples:
    """A circular convolution with noise that falls by 60 dB in so many seconds, its treble first."""
    count = round(1.2 * seconds * RATE)
    t = np.arange(count, dtype=np.float64) / RATE
    hertz = frequencies(count)
    source = np.random.RandomState(1).standard_normal((2, count))
    body = filtered(source, hertz / np.hypot(hertz, 200) / (1 + np.square(hertz / 2500)))
    treble = filtered(source, hertz / np.hypot(hertz, 3000) / (1 + np.square(hertz / 6000)))
    room = body * np.power(1000, -t / seconds) + 0.6 * treble * np.power(1000, -3 * t / seconds)
    room *= rise((t - 0.015) / 0.03)
    response = np.fft.rfft(room, sent.shape[1])
    middle = np.abs(frequencies(sent.shape[1]) - 800) < 500  # where its gain is made 1
    response /= np.sqrt(np.mean(np.square(np.abs(response[:, middle]))))
    return np.fft.irfft(np.fft.rfft(sent) * response, sent.shape[1])


def with_loudness(loop: Samples, wanted: float) -> Samples:
    return loop * math.pow(10, (wanted - loudness(loop)) / 20)


def render(score: Score) -> Samples:
    """A row of samples for each side."""
    length = round(score.steps * score.step_seconds * RATE)
    mix, sent = np.zeros((2, length)), np.zeros((2, length))
    for name, part in score.parts.items():
        loop = with_loudness(play(score, name, length), part.level)
        if part.echo > 0:
            loop += echoes(score, part, loop)
        mix += loop
        sent += part.reverb * loop
    mix += reverb(sent, score.reverb_seconds)
    mix = filtered(mix, rise(frequencies(length) / LOWEST_HERTZ))
    return with_loudness(mix, LOUDNESS)
