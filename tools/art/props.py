"""Each theme's ledges, ladders, crumbling blocks, platforms, decoration and colour samples."""

from jungle_props import jungle_decoration
from masonry import FRETS
from palette import GOLD, INK, JUNGLE, LEAF, RUIN, RUST, SAND, SLATE, WINTER, WOOD, Theme
from picture import CLEAR, TILE, Colour, Picture, sheet
from plants import wild_decoration

WOOD_LEGEND = {"k": INK, "d": WOOD[0], "e": WOOD[1], "f": WOOD[2], "l": WOOD[3]}
VINE_LEGEND = dict(zip("nmlh", LEAF))
LASHING = "hlh. lml. lml. mnm. .m.. .ml. ..h."


def ledge(theme: Theme, left_end: bool, right_end: bool) -> Picture:
    tile = Picture.parse(
        """
        kkkkkkkkkkkkkkkk
        llllllllllllllll
        ffeffffdfffffefd
        fffffffdffffffed
        eeeeeeedeeeeeeed
        kkkkkkkkkkkkkkkk
        ................
        ................
        ................
        ................
        """,
        WOOD_LEGEND,
    )
    end = Picture.parse(
        "..kk.. .k.... k..... k..... k..... .k.... ..kfek ..kfek ..kedk ...kk.", WOOD_LEGEND
    )
    for wanted in (left_end, right_end):
        if wanted:
            tile.put(0, 0, CLEAR)
            tile.put(0, 5, CLEAR)
            tile.paste(end, 0, 0)
            tile.put(0, 1, INK)
        tile = tile.mirrored()
    if theme is JUNGLE:
        tile.paste(Picture.parse(LASHING, VINE_LEGEND), 6, 1)
    return tile.recoloured({WOOD[3]: theme.cap[2]}) if theme is WINTER else tile


def ladder(top: bool) -> Picture:
    rung = Picture.parse(
        """
        .kfek......kfek.
        .kfekkkkkkkkfek.
        .klllllllllllek.
        .kfeeeeeeeeefek.
        .kdekkkkkkkkdek.
        .kfek......kfek.
        .kfek......kfek.
        .kfek......kfek.
        """,
        WOOD_LEGEND,
    )
    tile = sheet([[rung], [rung]], TILE, 8)
    if top:
        tile.rect(0, 0, TILE, 1, CLEAR)
        tile.rect(2, 0, 2, 1, INK)
        tile.rect(12, 0, 2, 1, INK)
    return tile


def crumbling() -> list[Picture]:
    """Whole, cracked and gone."""
    text = """
        .kkkkkkk.kkkkkk.
        kaaaaaaakaaaaaak
        kabbbbbcxabbbbck
        kabbbbcxabbbbbck
        kbbbbbcxbbbbbcck
        kcbbccxabbbbccxk
        kxccxxxxccccxxk.
        .kxxaaaxxxxxaaak
        kaaabbbbcxaabbck
        kabbbbbbcxabbbck
        kbbbbbbccxbbbbck
        kcbbbccxxxcbbcck
        kccccxxaaxxccck.
        .kkkkkabbckkkk..
        ......kcck......
        .......kk.......
    """
    legend = {"k": INK, "a": SAND[2], "b": SAND[1], "c": SAND[0]}

    def outline(x: int, y: int) -> Colour:
        on_edge = min(x, y, TILE - 1 - x, TILE - 1 - y) == 1 and (x + y) % 4 < 2
        return SAND[2] if on_edge else CLEAR

    return [
        Picture.parse(text, legend | {"x": RUST[3]}),
        Picture.parse(text, legend | {"x": INK, "a": SAND[1], "b": SAND[0], "c": RUST[4]}),
        Picture.shaded(TILE, TILE, outline),
    ]


def solid_platform() -> Picture:
    def shader(x: int, y: int) -> Colour:
        across, down = min(x, 31 - x), min(y, 31 - y)
        if across + down == 0:
            return CLEAR
        if min(across, down) == 0:
            return INK
        if y < 4:
            return GOLD[2] if y == 1 else GOLD[1] if (x + y) % 8 < 4 else GOLD[0]
        if y == 4 or y == 30 or x == 30:
            return SLATE[2]
        if down >= 3 and y in (6, 27) and (across == 3 or x == 16):
            return SLATE[5]
        if x == 1 or y == 5:
            return SLATE[4]
        return SLATE[2] if x % 16 == 8 or (y == 23 and across > 1) else SLATE[3]

    return Picture.shaded(32, 32, shader)


def carved_platform() -> Picture:
    """The solid platform's gold top on a block of the temple's stone."""
    picture = solid_platform().recoloured(dict(zip(SLATE[2:], RUIN[2:])))
    fret = Picture.parse(FRETS, dict(zip("dcba", RUIN[2:])))
    for top in (8, 16):
        for left in (8, 16):
            picture.paste(fret, left, top)
    return picture


def one_way_platform() -> Picture:
    deck = Picture(32, 8)
    deck.paste(Picture.shaded(32, 4, solid_platform().get), 0, 0)
    deck.rect(1, 4, 30, 1, INK)
    for x in range(2, 30):
        deck.put(x, 5 + min(x % 4, 4 - x % 4), SLATE[4])
    deck.rect(3, 7, 26, 1, SLATE[1])
    return deck


def props_sheet(theme: Theme) -> Picture:
    result = Picture(192, 80)
    decoration = jungle_decoration() if theme is JUNGLE else wild_decoration(theme)
    ledges = [ledge(theme, ends & 1 != 0, ends & 2 != 0) for ends in range(4)]
    fixtures = ledges + [ladder(True), ladder(False)] + crumbling()
    result.paste(sheet([fixtures, decoration.small + decoration.hanging], TILE, TILE), 0, 0)
    result.paste(sheet([decoration.tall], 32, 48), 0, 32)
    result.paste(carved_platform() if theme is JUNGLE else solid_platform(), 128, 32)
    result.paste(one_way_platform(), 160, 32)
    result.paste(sheet([decoration.buried], TILE, TILE), 128, 64)
    samples = (theme.cap[1], theme.rock[1], theme.plain_sky, theme.specks, theme.track)
    for i, colour in enumerate(samples):
        result.rect(144 + 8 * i, 0, 8, 8, colour)
    return result
