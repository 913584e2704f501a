"""Every colour of the game. Each ramp runs from dark to light."""

from dataclasses import dataclass

from picture import Colour

INK = 0x1C1226
WHITE = 0xFFFFFF
CREAM = 0xFFF1D0

RUST = (0x3A1E32, 0x47243A, 0x6B3140, 0x964645, 0xBF634A, 0xDE8A58)
SAND = (0xE3A564, 0xF6CB82, CREAM)
MESA = (0xA9789D, 0xD39CAB, 0xE6AEAE)  # what the low sun adds to three of dusk's shades
DUSK = (0x8C6490, 0x9C7098, 0xB585A3, 0xC793A9, 0xDDA5AE, 0xEFB7AE, 0xFACDB0, 0xFFE2BC)
VIOLET = (0x1D162E, 0x261C3B, 0x3C2C57, 0x594279, 0x7A5E9A, 0x9F83B8)
TEAL = (0x1F6F6B, 0x2FAE94, 0x86EBB4)
DEEP = (0x1B2A44, 0x203450, 0x27405D, 0x2E4E69, 0x375E76, 0x437184, 0x528592)
SLATE = (0x1E2340, 0x262D4D, 0x39456B, 0x52648C, 0x7388AD, 0x9BB0CC)
NIGHT = (0x33407C, 0x41549A, 0x4F69AA, 0x6181BC, 0x7799CB, 0x8FB0D8, 0xAAC6E4)
AURORA = (0x47749F, 0x529CA6)
FROST = 0x84A4D1
SNOW = (NIGHT[6], 0xE0EEFA, WHITE)
ICE = (0x3A8FC8, 0x66CBEA, 0xB8F2F7)
FUR = (0x4E2F35, 0x9A5A3C, 0xD48A48, 0xF0B268)
GOLD = (0xC9742B, 0xFFBE33, 0xFFEE8A)
RED = (0x8E1F43, 0xE23D4F, 0xFF8E86)
SAGE = (0x54626B, 0x6A8273, 0x8FA27F)
WOOD = (FUR[0], FUR[1], FUR[2], SAND[1])
SCARAB = (0x2F4FA8, 0x4585E0, 0x8CCBF7)
CORAL = (0xB8562F, 0xF08C3C, 0xFFC477)
LILAC = (VIOLET[4], 0xB592DE, 0xE0C8F7)
WOOL = (0xC9A99B, 0xF2DDC0, 0xFFFAEB)
SKIN = (0xD98F86, 0xFAC4AE)
ARMOUR = (0x46405E, 0x6C6788, 0xA09CB8)
STEEL = (SLATE[3], SLATE[5], SNOW[1])
LIMESTONE = (0x57495C, 0x8D8088, 0xB9ADA8, 0xE2D9CB)
MOSS = (0x37424A, 0x667A66, 0x93A57E, 0xC5D0A0)
BRICK = (0x4A3040, 0x8A5A58, 0xB9836F, 0xE0B394)
RUIN = (0x182322, 0x24312D, 0x3D483D, 0x636853, 0x918F6F, 0xBDB68D)
SHADED_MOSS = 0x21392D
GRASS = (0x3C7D33, 0x72B83C, 0xBCE562)
LEAF = (0x24503C, 0x336B41, 0x4F8C47, 0x7DB058)
MIST = (0x37675F, 0x417466, 0x4D826E, 0x5C9177, 0x6EA181, 0x84B08B, 0x9DBF95, 0xB8CE9F)
WATER = (0x9CC8B4, 0xB7DAC6)
SUNLIGHT = 0xFFEFA0
ORCHID = (0x6A2FA6, 0xA653DE, 0xE0A2FA)
LAPIS = (0x272C55, 0x46599C, 0x6C88C4, 0xA9C2E8)
GREY = (0x858585, 0xB4B4B4, 0xE8E8E8, WHITE)  # for what the game tints

# What links a key or switch to its doors.
CHANNELS = {
    "yellow": 0xFFDD33,
    "red": 0xE02F38,
    "blue": 0x2F6FF0,
    "green": 0x2FB043,
    "purple": 0x8A3FD6,
    "orange": 0xFF8A1F,
    "cyan": 0x4DEBFF,
    "pink": 0xFFA3C9,
    "white": WHITE,
    "brown": 0x8A552E,
    "lime": 0xB4F53C,
    "teal": 0x12857F,
    "navy": 0x22328A,
    "grey": 0xA0A0A8,
    "magenta": 0xE01FC0,
    "black": 0x3A3840,
}

Ramp = tuple[Colour, ...]


@dataclass(frozen=True)
class Theme:
    name: str
    rock: Ramp  # six shades
    cap: Ramp  # three shades of what lies on the rock
    stones: tuple[int, int] | None  # how many fit across and down the pattern; None for masonry
    cap_depth: tuple[float, float]  # least and most, in pixels
    plain_sky: Colour
    specks: Colour
    track: Colour  # the dots along a platform's path


DESERT = Theme("desert", RUST, SAND, (4, 9), (3, 6), DUSK[3], CREAM, DUSK[0])
CAVE = Theme("cave", VIOLET, TEAL, (6, 7), (2, 7), DEEP[3], TEAL[2], SLATE[4])
WINTER = Theme("snow", SLATE, SNOW, (6, 5), (4, 8), NIGHT[3], SNOW[1], SLATE[1])
JUNGLE = Theme("jungle", RUIN, GRASS, None, (3, 6), MIST[2], GOLD[2], LEAF[0])
THEMES = (DESERT, CAVE, WINTER, JUNGLE)
