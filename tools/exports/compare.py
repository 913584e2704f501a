"""Plays the same inputs in `coyote sim` and in an export, and fails if they drift apart."""

import argparse
import csv
import json
import math
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice, product
from pathlib import Path

from engines import ENGINES, Engine, Track
from trials import COURSES, ENGINE_RATES, PRESETS, Trial, Tuning, random_tuning

TOLERANCE = 0.05  # tiles
RANDOM_TUNINGS = 16
# The export would not compile if any part of this name left its comment.
AWKWARD_NAME = '2 "手感"\n)a\r)b\u2028)c\x85)d {{settings}} %s\\'
# An engine finds contacts in floats, and so may decide otherwise where they are this near.
CLOSE_CALL = 0.002  # tiles
SIZES = (
    "body.width",
    "body.height",
    "rays.length",
    "rays.inset",
    "wall.jump_reach",
    "mover.corner_nudge",
    "mover.ledge_nudge",
    "dash.corner_nudge",
)
# The comparison means little unless the inputs have led to each of these.
NEEDED_EVENTS = (
    "jump",
    "coyote",
    "buffered",
    "air_jump",
    "dash",
    "wall_slide",
    "wall_jump",
    "nudge",
)
# The tunings take these in turn.
UNITS = (
    ["--units", "tiles"],
    ["--units", "frames"],
    ["--units", "pixels", "--tile-size", "64"],
    ["--units", "frames", "--tile-size", "8", "--frame-rate", "50"],
    ["--units", "tiles", "--tile-size", "32"],
)


@dataclass(frozen=True)
class Tick:
    feet: tuple[float, float]
    events: list[str]


class Coyote:
    def __init__(self, program: Path, folder: Path) -> None:
        self.program = program.resolve()
        self.folder = folder

    def run(self, *words: str) -> str:
        result = subprocess.run(
            [self.program, *words], cwd=self.folder, capture_output=True, text=True
        )
        if result.returncode != 0:
            raise SystemExit(f"coyote {' '.join(words)} failed:\n{result.stderr}")
        return result.stdout

    def write(self, name: str, contents: dict[str, object]) -> str:
        (self.folder / name).write_text(json.dumps({"format": 1, **contents}))
        return name

    def export(self, engine: str, tuning: Tuning, units: list[str]) -> Path:
        source = self.write(f"{tuning.name}.json", {"base": tuning.preset, "values": tuning.values})
        before = set(self.folder.iterdir())
        self.run("export", "--for", engine, "--tuning", source, *units, "-o", ".")
        (written,) = set(self.folder.iterdir()) - before
        return written

    def values(self, tuning: Tuning) -> dict[str, float]:
        listed = self.run("export", "--for", "c", "--tuning", f"{tuning.name}.json")
        return {key: float(value) for key, value in re.findall(r'\{"([\w.]+)", ([\d.]+)\}', listed)}

    def sim(self, trial: Trial, changes: Sequence[dict[str, object]] = ()) -> list[Tick]:
        inputs, frames = [], 0
        for hold in trial.holds:
            ticks = trial.ticks_after(frames + hold.frames) - trial.ticks_after(frames)
            inputs.append(f"{ticks} x={hold.x} y={hold.y} {' '.join(sorted(hold.buttons))}")
            frames += hold.frames
        level = self.write("course.json", {"tiles": trial.course.rows, "spawn": trial.start})
        script = self.write("inputs.json", {"inputs": inputs, "changes": changes})
        tuning = f"{trial.tuning.name}.json"
        trace = self.run("sim", level, "--replay", script, "--trace", "--tuning", tuning)
        rows = csv.DictReader(trace.splitlines())
        return [Tick((float(row["x"]), float(row["y"])), row["events"].split()) for row in rows]


def sim_without_crouching(coyote: Coyote, trial: Trial) -> list[Tick]:
    """Exports do not crouch, so this lets go of down wherever the trial would."""
    while True:
        ticks = coyote.sim(trial)
        crouch = next(
            (i for i, tick in enumerate(ticks) if {"crouch", "slide"} & set(tick.events)), None
        )
        if crouch is None:
            return ticks
        frames = 0
        for hold in trial.holds:
            frames += hold.frames
            if trial.ticks_after(frames) > crouch:
                hold.y = 0
                break


def distances(trial: Trial, ticks: list[Tick], track: Track) -> list[float]:
    frames = range(1, sum(hold.frames for hold in trial.holds) + 1)
    expected = [ticks[trial.ticks_after(frame) - 1].feet for frame in frames]
    return [math.dist(a, b) for a, b in zip(expected, track, strict=True)]


def is_close_call(coyote: Coyote, trial: Trial, track: Track, parting: int) -> bool:
    """Whether the two agree to the end once one size is changed slightly where they part."""
    values = coyote.values(trial.tuning)
    for frames_early, key, change in product((2, 8), SIZES, (-CLOSE_CALL, CLOSE_CALL)):
        tick = trial.ticks_after(max(parting - frames_early, 0))
        ticks = coyote.sim(trial, [{"tick": tick, "values": {key: max(values[key] + change, 0)}}])
        if max(distances(trial, ticks, track)) <= TOLERANCE:
            return True
    return False


def compare(coyote: Coyote, trials: list[Trial], play: Engine, events: Counter[str]) -> bool:
    """The trials share a course and a rate. Prints a line for them, and one for each that fails."""
    expected = [sim_without_crouching(coyote, trial) for trial in trials]
    worst, close_calls, failures = 0.0, 0, 0
    for trial, ticks, track in zip(trials, expected, play(trials), strict=True):
        events.update(event for tick in ticks for event in tick.events)
        apart = distances(trial, ticks, track)
        if max(apart) <= TOLERANCE:
            worst = max(worst, *apart)
            continue
        parting = next(frame for frame, distance in enumerate(apart) if distance > CLOSE_CALL)
        if is_close_call(coyote, trial, track, parting):
            close_calls += 1
        else:
            failures += 1
            print(f"FAILED: {max(apart):.3f} tiles apart, from frame {parting + 1}: {trial.tuning}")
    print(
        f"{trials[0].course.name}, {trials[0].rate} Hz: {len(trials) - close_calls - failures} of "
        f"{len(trials)} runs within {worst:.4f} tiles; {close_calls} parted at a close call"
    )
    return failures == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("engine", choices=ENGINES)
    parser.add_argument("--runs", type=int, default=6, help="for each tuning, course and rate")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    chance = random.Random(given.seed)
    presets = [Tuning(name, name) for name in PRESETS]
    tunings = presets + [random_tuning(f"random{i}", chance) for i in range(RANDOM_TUNINGS)]
    tunings.append(Tuning(AWKWARD_NAME, "default"))
    swept_presets = [tuning for tuning in presets if tuning.name != "classic"]

    events: Counter[str] = Counter()
    passed = True
    with tempfile.TemporaryDirectory() as scratch:
        coyote = Coyote(given.program, Path(scratch))
        files = {
            tuning.name: coyote.export(given.engine, tuning, units)
            for tuning, units in zip(tunings, cycle(UNITS))
        }
        play = ENGINES[given.engine](coyote.folder, files)
        for course, rate in product(COURSES, ENGINE_RATES):
            trials = [
                Trial(tuning, course, start, rate, course.holds(rate, chance))
                for tuning in (swept_presets if course.swept_presets_only else tunings)
                for start in islice(cycle(course.starts), given.runs)
            ]
            passed &= compare(coyote, trials, play, events)
    print("Seen: " + ", ".join(f"{events[name]} {name}" for name in NEEDED_EVENTS))
    return 0 if passed and all(events[name] > 0 for name in NEEDED_EVENTS) else 1


if __name__ == "__main__":
    sys.exit(main())
