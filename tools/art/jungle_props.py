"""The jungle's decoration: ferns, flowers and vines, and what is left of the temple's statues."""

from foliage import broad_leaf, frond
from palette import CREAM, LEAF, LILAC, RUIN, SKIN, Ramp
from picture import TILE, Picture
from plants import Decoration, grass

LEGEND = {
    **dict(zip("dcba", RUIN[2:])),
    **dict(zip("nmlh", LEAF)),
    **dict(zip("vuU", LILAC)),
    "p": SKIN[0],
    "P": SKIN[1],
    "s": CREAM,
}

IDOL = """
    ......hhlh..hl......
    ....hhllllhllmbc....
    ...hllmlmabmlbbbc...
    ...lmabmbbbbmbcbc...
    ..hlccccccccccccdd..
    ..lmaaaaaaaaaaabbc..
    ..mbcbcbcbcbcbcbcc..
    ..lddddddddddddddd..
    ..m.abbbbbbbbbbc....
    .almacccbbbcccbcabc.
    .abdadddcabdddccdbc.
    .abdabbbbabbbbbcdbc.
    .acdabbbbabcbbbcdcc.
    .abdabbbabbcbbbcdbc.
    ..cdabbbccccbbbcdc..
    ....abbbbbbbbbbc....
    ....abcddddddcbc....
    ....abbbaaaabbcc....
    .....cbbbbbbbcc.....
    ....ddddddddddddl...
    ..aabbcacacacbbhll..
    .aabbbbcacacbbblmlc.
    .abcabbbbbbbbbcmbmc.
    .abcabbbaabbbbcabmc.
    .abbaaacaccbaaabblc.
    .cbbbbbcbccbbbbbbmc.
    ..cccccdbbbcdccccc..
    .hlabbbbcddabbbbbc..
    hllmbbbbcddabbbbbbc.
    lmlmccccdddcccchlcc.
    aamaaaaaaaaaaahllmbc
    abmbbcbbbbbcbbbmbmcc
    cccccdcccccdcccccccd
"""

RUBBLE = """
    ..hlh.......
    .hlllmab....
    .lmbmbbc....
    .mbcccbc.ab.
    .abcbbbcabbc
    .cccccccbccc
"""
URN = """
    .aab..c.
    ..cddcc.
    .abbbbc.
    abcbcbcc
    abbcbcbc
    hlbbbbcc
    lmlbccc.
"""
ORCHIDS = """
    ..U.U......
    .UUuUU.....
    ..usu......
    .UUvUU..U..
    ..um...UsU.
    ...m....u..
    l..m..l.m..
    ml.m.lm.m.l
    .mlmlm..mlm
    ..mmm...mm.
"""
LILIES = """
    ......P.P.P
    ......pPsPp
    P.P.P..ppp.
    pPsPp...m..
    .ppp...m...
    ..m.ll.m.l.
    l.m.lmlmlm.
    mlmlm.mmm..
"""

VINES = (
    """..nmlm..mlmn.nm. ...mn....ml...m. ..lm.....m....ml ..hml...lm....m. ...mh...hm...lm.
       ...m.....ml...h. ..lm.....mh..... ..hm.....m...... ...ml...lm...... ....h...hm......
       .........m...... .........ml..... .........mh..... ........lm...... ........hm......
       .........l......""",
    """nm...........nm. .m...........m.. .mm.........lm.. lhm........hmm.. ..mml.....mm.ml.
       ...mhl..lmm..mh. ....mmmmmh...m.. .....l.m....lm.. .....h.m....hm.. .......ml....l..
       .......mh....... .......l........""",
    """.nmmlmnmllmmnmn. ..mlhm.mlhlm.ml. ..ml.m..mlm..l.. ...l.m...m...... .....ml..m......
       .....mh.lm...... ....lm..hm...... ....hm...m...... .....m..UuU..... .....l..usu.....
       .........U......""",
    """....nmn....nmlm. .....m......mh.. ....lm......m... ....hml....lm... .....mh....hm...
       .....m......l... ....lm.......... ....hm.......... .....ml......... .....mh.........
       .....m.......... ....PpP......... ....pPp......... .....s..........""",
)

# Carved on stones deep in the rock: a sun, a mask, a coyote and a moth.
GLYPHS = (
    """.....#..... .#...#...#. ..#.....#.. ....###.... ...#...#... ##.#.#.#.## ...#...#...
       ....###.... ..#.....#.. .#...#...#. .....#.....""",
    """########### ........... .###...###. .#.#.#.#.#. .###.#.###. .....#..... ....###....
       ........... .#########. .#.#.#.#.#. .#########.""",
    """.#.......#. .##.....##. .#.#...#.#. .#..###..#. .#.......#. #..#...#..# .#.......#.
       ..#.....#.. ...#.#.#... ....#.#.... .....#.....""",
    """...#...#... ....#.#.... ###..#..### #..#.#.#..# #.#.###.#.# #...###...# .####.####.
       ..#.###.#.. .#..###..#. .###.#.###. ...........""",
)


def standing(text: str, width: int = TILE, height: int = TILE) -> Picture:
    picture = Picture(width, height)
    picture.stand(Picture.parse(text, LEGEND), width // 2, height)
    return picture


def fern(picture: Picture, x: float, length: float, ramp: Ramp) -> Picture:
    for angle, share in ((-0.15, 1), (0.3, 0.95), (-0.75, 0.75), (0.85, 0.7)):
        frond(picture, (x, picture.height), angle, length * share, (ramp[0], ramp[1]))
    return picture


def broad_plant(picture: Picture, length: float) -> Picture:
    root = (picture.width / 2, picture.height)
    for angle, share, shade in ((-0.05, 1, 0), (0.2, 0.8, 1), (-0.35, 0.62, 1), (0.6, 0.48, 2)):
        broad_leaf(picture, root, angle, length * share, (LEAF[shade], LEAF[shade + 1]))
    return picture


def tree_fern() -> Picture:
    picture = Picture(32, 48)
    picture.line([(15, 48), (14, 34), (16, 19)], 3, RUIN[3])
    for y in range(21, 48, 3):
        picture.rect(next(x for x in range(32) if picture.get(x, y) == RUIN[3]), y, 2, 1, RUIN[2])
    for angle, shade in ((-1.5, 0), (1.5, 0), (-0.2, 1), (0.3, 1), (-0.85, 1), (0.9, 1)):
        frond(picture, (16, 18), angle, 16, (LEAF[shade], LEAF[shade + 1]))
    return picture


def broken_column() -> Picture:
    """Its top is ragged and overgrown, so that it does not look like somewhere to stand."""
    picture = Picture(32, 48)
    tops = (17, 14, 13, 13, 15, 16, 16, 19, 21, 21)
    for column, (top, letter) in enumerate(zip(tops, "abacbbcbcd")):
        picture.rect(9 + column, top, 1, 48 - top, LEGEND[letter])
        picture.rect(9 + column, top, 1, 2 + column % 3, LEAF[2])
        picture.put(9 + column, top, LEAF[3])
    for y in (27, 36):
        picture.rect(10, y, 9, 1, RUIN[3])
    base = ".aaaaaaaaabc. .cccccccccdd. aaaaaaaaaabbc abbbbcbbbbbcc cccccdccccccd"
    picture.stand(Picture.parse(base, LEGEND), 14, 48)
    for start in (22, 32):
        picture.line([(8, start + 7), (13, start + 5), (19, start)], 1, LEAF[1])
        for x, down in ((8, 5), (12, 6), (15, 1), (19, 1)):
            picture.paste(Picture.parse("hl lm", LEGEND), x, start + down)
    return fern(picture, 24, 11, LEAF[1:])


def glyph(text: str) -> Picture:
    tile = Picture(TILE, TILE)
    tile.rect(0, 0, TILE, TILE, RUIN[0])
    tile.rect(0, 0, TILE - 1, TILE - 1, RUIN[1])
    tile.paste(Picture.parse(text, {"#": RUIN[2]}), 2, 2)
    return tile


def jungle_decoration() -> Decoration:
    small = [
        grass(LEAF[1:], 1),
        grass(LEAF[2:], 2),
        fern(Picture(TILE, TILE), 8, 11, LEAF[1:]),
        broad_plant(Picture(TILE, TILE), 13),
        *map(standing, (ORCHIDS, LILIES, RUBBLE, URN)),
    ]
    tall = [standing(IDOL, 32, 48), broken_column(), tree_fern(), broad_plant(Picture(32, 48), 33)]
    hanging = [Picture.parse(text, LEGEND) for text in VINES]
    return Decoration(small, hanging, tall, [glyph(text) for text in GLYPHS])
