#!/usr/bin/env python3
"""Makes the game's pictures. They are kept in assets/sprites, so building never needs this."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

from backgrounds import background_sheet
from branding import icons_sheet, logo, program_icon
from coyote import coyote_sheet
from devices import devices_sheet
from effects import effects_sheet
from ending import ending_sheet
from enemies import enemies_sheet
from items import items_sheet
from medals import medals_sheet
from objects import objects_sheet
from palette import THEMES
from picture import Picture
from props import props_sheet
from terrain import terrain_sheet

MAKERS: dict[str, Callable[[], Picture]] = {
    "coyote": coyote_sheet,
    "objects": objects_sheet,
    "items": items_sheet,
    "effects": effects_sheet,
    "icons": icons_sheet,
    "medals": medals_sheet,
    "ending": ending_sheet,
    "logo": logo,
    "icon": program_icon,
    **{f"terrain_{theme.name}": partial(terrain_sheet, theme) for theme in THEMES},
    **{f"props_{theme.name}": partial(props_sheet, theme) for theme in THEMES},
    **{f"enemies_{theme.name}": partial(enemies_sheet, theme) for theme in THEMES},
    **{f"devices_{theme.name}": partial(devices_sheet, theme) for theme in THEMES},
    **{f"background_{theme.name}": partial(background_sheet, theme) for theme in THEMES},
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="pictures to make (default: all)")
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        default=Path(__file__).resolve().parents[2] / "assets" / "sprites",
        help="folder to write to (default: assets/sprites)",
    )
    arguments = parser.parse_args()
    for name in arguments.names:
        if name not in MAKERS:
            parser.error(f"there is no picture {name!r}; choose from {', '.join(MAKERS)}")
    arguments.output.mkdir(parents=True, exist_ok=True)
    for name in arguments.names or MAKERS:
        (arguments.output / f"{name}.png").write_bytes(MAKERS[name]().png())


if __name__ == "__main__":
    main()
