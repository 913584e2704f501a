"""The courses, tunings and inputs on which the exports are compared with `coyote sim`."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field

TICK_RATE = 120
ENGINE_RATES = (50, 60)
SECONDS = 5
PRESETS = ("default", "classic", "tarodev2", "celeste", "floaty", "heavy", "runner", "crisp")


@dataclass
class Hold:
    """What is held for some of the engine's frames. Down is positive."""

    frames: int
    x: float = 0
    y: float = 0
    buttons: frozenset[str] = frozenset()


def random_holds(rate: int, chance: random.Random) -> list[Hold]:
    """Steering and running last, and jumps and dashes come and go, down to taps of one frame."""
    holds = [Hold(1)]
    x, runs = 1.0, True
    frames_left = SECONDS * rate - 1
    while frames_left > 0:
        if chance.random() < 0.25:
            x = chance.choice((-1, -1, -1, -0.5, -0.25, 0, 0, 0.25, 0.75, 1, 1, 1))
        runs ^= chance.random() < 0.1
        wanted = {"jump": chance.random() < 0.4, "dash": chance.random() < 0.07, "run": runs}
        buttons = frozenset(name for name, is_held in wanted.items() if is_held)
        frames = min(chance.choice((1, 1, 2, 3, 5, 8, 12, 20)), frames_left)
        holds.append(Hold(frames, x, chance.choice((-1, 0, 0, 0, 0, 1)), buttons))
        frames_left -= frames
    return holds


def drifting_jump(rate: int, chance: random.Random) -> list[Hold]:
    """Never nears the end of a one-way ledge, where the engine's own rule decides."""
    jump = frozenset({"jump"})
    drift = Hold(rate, chance.randint(0, 16) / 64, 0, jump)
    walk = Hold(chance.randint(1, rate // 2), -1)
    return [Hold(1), drift, Hold(rate - walk.frames), walk, Hold(rate, 0, 0, jump)]


@dataclass(frozen=True)
class Course:
    name: str
    rows: tuple[str, ...]
    starts: tuple[tuple[float, float], ...]  # of the feet
    holds: Callable[[int, random.Random], list[Hold]] = random_holds
    # The stepped mover goes by what kind of cell it overlaps, which an engine does not say.
    swept_presets_only: bool = False


def walled(*rows: str) -> tuple[str, ...]:
    """Adds walls that no run gets over."""
    return tuple(f"#{row}#" for row in ("." * len(rows[0]),) * 200 + rows)


COURSES = (
    Course(
        "ledge and wall",
        walled(
            "..............##......",
            "......................",
            "########..............",
            "########..............",
            "########..............",
            "######################",
        ),
        ((6.3, 202), (12.7, 205), (20.1, 205)),
    ),
    Course(
        "slopes",
        walled(
            "...../##L.............",
            "..../####L......../###",
            "######################",
        ),
        ((2.3, 202), (12.7, 202), (21.1, 201)),
        swept_presets_only=True,
    ),
    Course(
        "one-way ledge",
        walled(
            "======================",
            "......................",
            "######################",
        ),
        ((7.3, 202),),
        drifting_jump,
        swept_presets_only=True,
    ),
)


@dataclass(frozen=True)
class Tuning:
    name: str
    preset: str
    values: dict[str, float] = field(default_factory=dict)


# The least and greatest of each value in a random tuning. Whole numbers stay whole.
RANDOM_RANGES: dict[str, tuple[float, float]] = {
    "walk.max_speed": (4.0, 16.0),
    "walk.acceleration": (15.0, 400.0),
    "walk.deceleration": (15.0, 400.0),
    "walk.turn_scale": (0.5, 3.0),
    "walk.apex_bonus": (0.0, 300.0),
    "walk.overspeed_decay": (0.0, 100.0),
    "walk.run_speed": (3.0, 22.0),
    "walk.follows_tilt": (0, 1),
    "jump.speed": (12.0, 32.0),
    "jump.run_bonus": (0.0, 5.0),
    "jump.release_gravity": (1.0, 5.0),
    "jump.release_keep": (0.0, 1.0),
    "jump.coyote_time": (0.0, 0.25),
    "jump.buffer_time": (0.0, 0.25),
    "jump.apex_threshold": (0.0, 14.0),
    "jump.apex_needs_hold": (0, 1),
    "jump.sustain_time": (0.0, 0.2),
    "jump.air_jumps": (0, 2),
    "jump.air_jump_scale": (0.5, 1.2),
    "gravity.base": (40.0, 140.0),
    "gravity.apex": (25.0, 140.0),
    "gravity.fall_scale": (0.7, 2.5),
    "gravity.max_fall_speed": (10.0, 50.0),
    "gravity.fast_fall_speed": (10.0, 70.0),
    "gravity.fast_fall_scale": (1.0, 3.0),
    "air.acceleration_scale": (0.2, 1.5),
    "air.deceleration_scale": (0.0, 1.5),
    "air.turn_scale": (0.5, 2.0),
    "air.overspeed_scale": (0.0, 2.0),
    "assist.coyote": (0, 1),
    "assist.buffer": (0, 1),
    "assist.corner_nudge": (0, 1),
    "assist.ledge_nudge": (0, 1),
    "assist.apex": (0, 1),
    "dash.count": (0, 2),
    "dash.speed": (15.0, 60.0),
    "dash.time": (0.05, 0.25),
    "dash.exit_speed": (0.0, 25.0),
    "dash.cooldown": (0.0, 0.5),
    "dash.eight_way": (0, 1),
    "dash.buffer_time": (0.0, 0.2),
    "dash.corner_nudge": (0.0, 0.6),
    "dash.jump_carry": (0.0, 1.5),
    "wall.slide_speed": (1.0, 10.0),
    "wall.jump_speed": (10.0, 28.0),
    "wall.jump_push": (5.0, 18.0),
    "wall.jump_reach": (0.0, 0.6),
    "wall.grace_time": (0.0, 0.2),
    "wall.steer_lock": (0.0, 0.3),
    "body.width": (0.5, 1.5),
    "body.height": (0.8, 1.9),
    "rays.count": (1, 6),
    "rays.length": (0.02, 0.25),
    "rays.inset": (0.02, 0.2),
    "mover.iterations": (2, 20),
    "mover.corner_nudge": (0.0, 0.5),
    "mover.ledge_nudge": (0.0, 0.5),
}


def random_tuning(name: str, chance: random.Random) -> Tuning:
    """A preset with about half of its values drawn afresh."""
    values: dict[str, float] = {}
    for key, (low, high) in RANDOM_RANGES.items():
        if chance.random() < 0.5:
            whole = isinstance(low, int) and isinstance(high, int)
            values[key] = (
                chance.randint(int(low), int(high))
                if whole
                else round(chance.uniform(low, high), 2)
            )
    return Tuning(name, chance.choice(PRESETS), values)


@dataclass
class Trial:
    tuning: Tuning
    course: Course
    start: tuple[float, float]
    rate: int
    holds: list[Hold]

    def ticks_after(self, frames: int) -> int:
        return frames * TICK_RATE // self.rate
