"""The jungle's decoration: ferns, flowers, vines, statues and carvings."""

from foliage import arc, broad_leaf
from palette import CREAM, LEAF, LILAC, RUIN, SKIN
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
BELLFLOWERS = """
    .......mm...
    ......m..m..
    ..mm..m.sss.
    .m..m.m.sss.
    sss.m.m..P..
    sss.m.m.....
    .P..mlm.ll..
    ..llmmmlm...
    ...mmmmm....
"""
FERN = """
    .......hl.......
    ......hlm..hh...
    .hh...lm..hllh..
    hllh.hlm.hlm.lh.
    l.mlh.lmhlm...l.
    ...mlhlmlm......
    .hh.mllmlm.hhh..
    hllhhmlmm.hlllh.
    l.mmllmmnllmm.l.
    .....mmnnmm.....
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


def broad_plant(picture: Picture, length: float) -> Picture:
    root = (picture.width / 2, picture.height)
    for angle, share, shade in ((-0.05, 1, 0), (0.2, 0.8, 1), (-0.35, 0.62, 1), (0.6, 0.48, 2)):
        broad_leaf(picture, root, angle, length * share, (LEAF[shade], LEAF[shade + 1]))
    return picture


def tree_fern() -> Picture:
    picture = Picture(32, 48)
    picture.line([(15, 48), (14, 34), (16, 19)], 3, RUIN[3])
    for ring in range(21, 48, 3):
        picture.rect(picture.rows[ring].index(RUIN[3]), ring, 2, 1, RUIN[2])
    for angle, shade in ((-1.5, 0), (1.5, 0), (-0.15, 0), (0.3, 1), (-0.7, 1), (0.95, 1)):
        for step, (x, y, _) in enumerate(arc((16, 18), angle, 15, 1.5)):
            leaflet = (3 if step % 2 else 2) if 3 < step < 13 else 1
            picture.rect(int(x), int(y) + 1, 1, leaflet, LEAF[shade])
            picture.put(int(x), int(y), LEAF[shade + 2])
    return picture


def broken_column() -> Picture:
    """Its top is ragged and overgrown, so that it does not look like somewhere to stand."""
    picture = Picture(32, 48)
    tops = (16, 15, 15, 15, 16, 16, 19, 19, 18, 19)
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
    picture.stand(Picture.parse(FERN, LEGEND), 23, 48)
    return picture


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
        broad_plant(Picture(TILE, TILE), 13),
        *map(standing, (FERN, ORCHIDS, BELLFLOWERS, RUBBLE, URN)),
    ]
    tall = [standing(IDOL, 32, 48), broken_column(), tree_fern(), broad_plant(Picture(32, 48), 33)]
    hanging = [Picture.parse(text, LEGEND) for text in VINES]
    return Decoration(small, hanging, tall, [glyph(text) for text in GLYPHS])
