"""Runs exports in an engine, whose harness writes the feet after every frame to tracks.txt."""

import os
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

from trials import Trial

HERE = Path(__file__).parent
Track = list[tuple[float, float]]
Engine = Callable[[list[Trial]], list[Track]]  # the trials share a course and a rate


def write_trials(folder: Path, trials: list[Trial], files: dict[str, Path]) -> None:
    """A line holds the export's name, the rate and the start, and then "x,y,buttons" for each frame."""
    (folder / "course.txt").write_text("\n".join(trials[0].course.rows))
    lines = []
    for trial in trials:
        words = [files[trial.tuning.name].stem, str(trial.rate), *map(str, trial.start)]
        for hold in trial.holds:
            words += [f"{hold.x},{hold.y},{'+'.join(sorted(hold.buttons))}"] * hold.frames
        lines.append(" ".join(words))
    (folder / "trials.txt").write_text("\n".join(lines))


def read_tracks(folder: Path) -> list[Track]:
    def point(word: str) -> tuple[float, float]:
        x, y = word.split(",")
        return float(x), float(y)

    lines = (folder / "tracks.txt").read_text().splitlines()
    return [[point(word) for word in line.split()] for line in lines]


def open_unity(folder: Path, files: dict[str, Path]) -> Engine:
    """Under Mono. The rules compile alone, and the MonoBehaviour against a stand-in for Unity."""
    compile_strictly = [
        "mcs",
        "-warn:4",
        "-warnaserror",
        "-langversion:6",
        *map(str, files.values()),
    ]
    harness = [str(HERE / "UnityHarness.cs"), str(HERE / "UnityStandIn.cs")]
    for options in (
        ["-target:library", "-out:rules.dll"],
        ["-define:UNITY_5_3_OR_NEWER;ENABLE_INPUT_SYSTEM", "-out:input_system.exe", *harness],
        ["-define:UNITY_5_3_OR_NEWER", "-out:harness.exe", *harness],
    ):
        subprocess.run(compile_strictly + options, cwd=folder, check=True)

    def play(trials: list[Trial]) -> list[Track]:
        write_trials(folder, trials, files)
        subprocess.run(["mono", "harness.exe"], cwd=folder, check=True)
        return read_tracks(folder)

    return play


# Godot shows warnings only in its editor, so these are made errors.
GODOT_PROJECT = """config_version=5
[debug]
gdscript/warnings/unused_signal=2
gdscript/warnings/unused_variable=2
gdscript/warnings/unused_private_class_variable=2
gdscript/warnings/unused_parameter=2
gdscript/warnings/shadowed_variable=2
gdscript/warnings/shadowed_variable_base_class=2
gdscript/warnings/shadowed_global_identifier=2
gdscript/warnings/narrowing_conversion=2
gdscript/warnings/integer_division=2
gdscript/warnings/incompatible_ternary=2
"""


def open_godot(folder: Path, files: dict[str, Path]) -> Engine:
    (folder / "project.godot").write_text(GODOT_PROJECT)
    shutil.copy(HERE / "godot_harness.gd", folder)
    private_home = {f"XDG_{kind}_HOME": str(folder) for kind in ("DATA", "CONFIG", "CACHE")}

    def play(trials: list[Trial]) -> list[Track]:
        write_trials(folder, trials, files)
        frames = sum(hold.frames for hold in trials[0].holds)
        timing = ["--fixed-fps", str(trials[0].rate), "--quit-after", str(2 * frames)]
        result = subprocess.run(
            [os.environ["GODOT"], "--headless", *timing, "--script", "godot_harness.gd"],
            cwd=folder,
            env=os.environ | private_home,
            capture_output=True,
            text=True,
        )
        if result.returncode != 0 or "ERROR" in result.stderr:
            raise SystemExit(f"Godot failed:\n{result.stderr[:4000]}")
        return read_tracks(folder)

    return play


ENGINES = {"unity": open_unity, "godot": open_godot}
