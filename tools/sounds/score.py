"""Reads a score: a TOML file of chords, parts and sections, which are played in order.

A chord is six pitches: the bass, its alternate, and four upper voices. A section gives one or two
chords for each bar, and a line for each part that plays. A short line is repeated to fill it.
In a line, "|" parts the bars, and each word lasts a step, or N steps if it ends in ":N":

    F#4, Bb2   that pitch                1 to 6   that pitch of the chord
    *          the chord's upper voices  x, o     a drum's hard and soft strokes
    .          a rest
"""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Chord = list[int]

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"b": -1, "": 0, "#": 1}
STROKES = {"x": 1.0, "o": 0.5}
CHORD_SIZE = 6
UPPER_VOICES = slice(2, CHORD_SIZE)


class ScoreError(Exception):
    pass


@dataclass(frozen=True)
class Note:
    step: int
    steps: int
    pitches: tuple[int, ...]  # as MIDI numbers them; a drum's is 0
    strength: float = 1


@dataclass(frozen=True)
class Part:
    instrument: str
    level: float  # loudness while it plays, in dB from the tune's
    pan: float = 0  # from -1, left, to 1
    reverb: float = 0  # the gain of what the room returns
    echo: int = 0  # steps between repeats; 0 for none


@dataclass(frozen=True)
class Score:
    name: str
    step_seconds: float
    steps_per_beat: int
    steps_per_bar: int
    steps: int
    reverb_seconds: float
    parts: dict[str, Part]
    notes: dict[str, list[Note]]  # of each part


def read_pitch(word: str) -> int:
    match = re.fullmatch(r"([A-G])([b#]?)([0-8])", word)
    if match is None:
        raise ScoreError(f'"{word}" is not a pitch')
    return SEMITONES[match[1]] + ACCIDENTALS[match[2]] + 12 * (int(match[3]) + 1)


def read_chord(text: str) -> Chord:
    chord = [read_pitch(word) for word in text.split()]
    if len(chord) != CHORD_SIZE:
        raise ScoreError(f'the chord "{text}" must have {CHORD_SIZE} pitches')
    return chord


def chord_of_each_step(text: str, chords: dict[str, Chord], steps_per_bar: int) -> list[Chord]:
    bars = [[chords[name] for name in bar.split()] for bar in text.split("|")]
    if not all(bars):
        raise ScoreError(f'a bar of "{text}" has no chord')
    return [bar[step * len(bar) // steps_per_bar] for bar in bars for step in range(steps_per_bar)]


def read_bar(text: str, steps_per_bar: int) -> list[tuple[str, int]]:
    """Each word's symbol and steps."""
    words = [word.partition(":") for word in text.split()]
    bar = [(symbol, int(steps or 1)) for symbol, _, steps in words]
    if sum(steps for _, steps in bar) != steps_per_bar:
        raise ScoreError(f'the bar "{text.strip()}" does not last {steps_per_bar} steps')
    return bar


def read_line(text: str, harmony: list[Chord], start: int, steps_per_bar: int) -> Iterator[Note]:
    bars = [read_bar(bar, steps_per_bar) for bar in text.split("|")]
    repeats, left_over = divmod(len(harmony) // steps_per_bar, len(bars))
    if left_over:
        raise ScoreError(f'the bars of "{text}" do not fill their section evenly')
    step = 0
    for symbol, steps in (word for bar in bars * repeats for word in bar):
        if symbol in STROKES:
            yield Note(start + step, steps, (0,), STROKES[symbol])
        elif symbol == "*":
            yield Note(start + step, steps, tuple(harmony[step][UPPER_VOICES]))
        elif symbol.isdigit() and 1 <= int(symbol) <= CHORD_SIZE:
            yield Note(start + step, steps, (harmony[step][int(symbol) - 1],))
        elif symbol != ".":
            yield Note(start + step, steps, (read_pitch(symbol),))
        step += steps


def score_of(data: dict[str, Any]) -> Score:
    steps_per_bar = data["steps_per_bar"]
    chords = {name: read_chord(text) for name, text in data["chords"].items()}
    parts = {name: Part(**fields) for name, fields in data["parts"].items()}
    notes: dict[str, list[Note]] = {name: [] for name in parts}
    steps = 0
    for section in data["sections"]:
        harmony = chord_of_each_step(section["chords"], chords, steps_per_bar)
        for part, line in section.items():
            if part not in ("name", "chords"):
                notes[part] += read_line(line, harmony, steps, steps_per_bar)
        steps += len(harmony)
    return Score(
        name=data["name"],
        step_seconds=60 / data["beats_per_minute"] / data["steps_per_beat"],
        steps_per_beat=data["steps_per_beat"],
        steps_per_bar=steps_per_bar,
        steps=steps,
        reverb_seconds=data["reverb_seconds"],
        parts=parts,
        notes=notes,
    )


def read_score(path: Path) -> Score:
    try:
        return score_of(tomllib.loads(path.read_text(encoding="utf-8")))
    except KeyError as error:
        raise ScoreError(f"{error} is not defined") from error
    except (OSError, TypeError, ValueError) as error:
        raise ScoreError(error) from error
