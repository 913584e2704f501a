"""Plays the same inputs in `coyote sim` and in an export, and fails if they drift apart."""

import argparse
import csv
import json
import math
import random
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import engines
from trials import COURSES, ENGINE_RATES, PRESETS, Trial, Tuning, random_holds, random_tuning

TOLERANCE = 0.05  # tiles
RANDOM_TUNINGS = 16
# The comparison means little unless the inputs have led to each of these.
NEEDED_EVENTS = ("jump", "coyote", "buffered", "air_jump", "dash", "wall_slide", "wall_jump", "nudge")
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
        result = subprocess.run([self.program, *words], cwd=self.folder, capture_output=True, text=True)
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

    def sim(self, trial: Trial) -> list[Tick]:
        inputs, frames = [], 0
        for hold in trial.holds:
            ticks = trial.ticks_after(frames + hold.frames) - trial.ticks_after(frames)
            inputs.append(f"{ticks} x={hold.x} y={hold.y} {' '.join(sorted(hold.buttons))}")
            frames += hold.frames
        level = self.write("course.json", {"tiles": trial.course.rows, "spawn": trial.start})
        script = self.write("inputs.json", {"inputs": inputs})
        trace = self.run("sim", level, "--replay", script, "--trace", "--tuning", f"{trial.tuning.name}.json")
        rows = csv.DictReader(trace.splitlines())
        return [Tick((float(row["x"]), float(row["y"])), row["events"].split()) for row in rows]


def sim_without_crouching(coyote: Coyote, trial: Trial) -> list[Tick]:
    """Exports do not crouch, so this lets go of down wherever the trial would."""
    while True:
        ticks = coyote.sim(trial)
        crouch = next((i for i, tick in enumerate(ticks) if {"crouch", "slide"} & set(tick.events)), None)
        if crouch is None:
            return ticks
        frames = 0
        for hold in trial.holds:
            frames += hold.frames
            if trial.ticks_after(frames) > crouch:
                hold.y = 0
                break


def distances(trial: Trial, ticks: list[Tick], track: engines.Track) -> list[float]:
    frames = range(1, sum(hold.frames for hold in trial.holds) + 1)
    expected = [ticks[trial.ticks_after(frame) - 1].feet for frame in frames]
    return [math.dist(a, b) for a, b in zip(expected, track, strict=True)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("engine", choices=("unity", "godot"))
    parser.add_argument("--runs", type=int, default=6, help="for each tuning, course and rate")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    run_engine = engines.run_unity if given.engine == "unity" else engines.run_godot
    chance = random.Random(given.seed)
    tunings = [Tuning(name, name) for name in PRESETS]
    tunings += [random_tuning(f"random{i}", chance) for i in range(RANDOM_TUNINGS)]

    events: Counter[str] = Counter()
    failures = 0
    with tempfile.TemporaryDirectory() as scratch:
        coyote = Coyote(given.program, Path(scratch))
        files = {
            tuning.name: coyote.export(given.engine, tuning, UNITS[i % len(UNITS)])
            for i, tuning in enumerate(tunings)
        }
        for course in COURSES:
            for rate in ENGINE_RATES:
                trials = [
                    Trial(tuning, course, course.starts[i % len(course.starts)], rate, random_holds(rate, chance))
                    for tuning in tunings
                    for i in range(given.runs)
                ]
                expected = [sim_without_crouching(coyote, trial) for trial in trials]
                worst = 0.0
                for trial, ticks, track in zip(trials, expected, run_engine(coyote.folder, trials, files), strict=True):
                    events.update(event for tick in ticks for event in tick.events)
                    apart = distances(trial, ticks, track)
                    if max(apart) > TOLERANCE:
                        failures += 1
                        frame = next(i for i, distance in enumerate(apart) if distance > 0.004)
                        print(f"{trial.tuning.name} {trial.tuning.preset}: {max(apart):.3f} from frame {frame + 1}")
                        for f in range(max(frame-2,0), min(frame+2,len(track))): print('    ', ticks[trial.ticks_after(f+1)-1], ticks[trial.ticks_after(f+1)-2].events, track[f])
                    else:
                        worst = max(worst, *apart)
                print(f"{course.name}, {rate} Hz: {len(trials)} runs, at most {worst:.4f} tiles apart")
    print(", ".join(f"{events[name]} {name}" for name in NEEDED_EVENTS), failures)
    return 1 if failures > 0 or any(events[name] == 0 for name in NEEDED_EVENTS) else 0


if __name__ == "__main__":
    sys.exit(main())
