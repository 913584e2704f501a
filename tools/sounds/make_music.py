#!/usr/bin/env python3
"""Makes the game's music. It is kept in assets/music, so building never needs this."""

import argparse
import shutil
import sys
from pathlib import Path

from ogg_loop import encode_loop
from render import render
from score import ScoreError, read_score

HERE = Path(__file__).resolve().parent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scores", nargs="*", type=Path, help="default: all in tools/sounds/scores")
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        default=HERE.parents[1] / "assets" / "music",
        help="folder to write to (default: assets/music)",
    )
    arguments = parser.parse_args()
    if shutil.which("oggenc") is None:
        sys.exit("make_music.py: oggenc is missing; `tools/packages music` installs it")
    arguments.output.mkdir(parents=True, exist_ok=True)
    for path in arguments.scores or sorted((HERE / "scores").glob("*.toml")):
        try:
            score = read_score(path)
            ogg = encode_loop(render(score), score.name)
        except ScoreError as error:
            sys.exit(f"{path}: {error}")
        (arguments.output / f"{path.stem}.ogg").write_bytes(ogg)


if __name__ == "__main__":
    main()
