"""Runs exports in an engine. Each harness reads trials.txt and prints the feet after every frame."""

import os
import shutil
import subprocess
from pathlib import Path

from trials import Course, Trial

HERE = Path(__file__).parent
Track = list[tuple[float, float]]


def write_trials(folder: Path, course: Course, trials: list[Trial], files: dict[str, Path]) -> None:
    """A line holds the export's name, the rate and the start, and then "x,y,buttons" for each frame."""
    (folder / "course.txt").write_text("\n".join(course.rows))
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


def run_unity(folder: Path, trials: list[Trial], files: dict[str, Path]) -> list[Track]:
    """Under Mono. The rules compile alone, and the MonoBehaviour against a stand-in for Unity."""
    compile_strictly = ["mcs", "-warn:4", "-warnaserror", "-langversion:6", *map(str, files.values())]
    harness = [str(HERE / "UnityHarness.cs"), str(HERE / "UnityStandIn.cs")]
    for options in (
        ["-target:library", "-out:rules.dll"],
        ["-define:UNITY_5_3_OR_NEWER;ENABLE_INPUT_SYSTEM", "-out:input_system.exe", *harness],
        ["-define:UNITY_5_3_OR_NEWER", "-out:harness.exe", *harness],
    ):
        subprocess.run(compile_strictly + options, cwd=folder, check=True)
    write_trials(folder, trials[0].course, trials, files)
    subprocess.run(["mono", "harness.exe"], cwd=folder, check=True)
    return read_tracks(folder)


# Any of these in an export fails the run, as do those that Godot has on by default.
GODOT_PROJECT = """config_version=5
[debug]
gdscript/warnings/untyped_declaration=0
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


def run_godot(folder: Path, trials: list[Trial], files: dict[str, Path]) -> list[Track]:
    """The trials must share a rate, as they run side by side in one scene."""
    (folder / "project.godot").write_text(GODOT_PROJECT)
    shutil.copy(HERE / "godot_harness.gd", folder)
    write_trials(folder, trials[0].course, trials, files)
    command = [os.environ["GODOT"], "--headless", "--fixed-fps", str(trials[0].rate)]
    private_home = {name: str(folder) for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME")}
    frames = sum(hold.frames for hold in trials[0].holds)
    result = subprocess.run(
        [*command, "--quit-after", str(2 * frames), "--script", "godot_harness.gd"],
        cwd=folder,
        env=os.environ | private_home,
        capture_output=True,
        text=True,
    )
    if result.returncode != 0 or "ERROR" in result.stderr or "WARNING" in result.stderr:
        raise SystemExit(f"Godot failed:\n{result.stderr[:4000]}")
    return read_tracks(folder)
