"""Each theme's walker and flyer, as parts drawn in text. They face right.

The letters a, b and c are a creature's coat, from light to dark, and f and g its face. An
eyebrow, x, is of the face's colour unless the creature is spiked, and then it frowns.
"""

from dataclasses import dataclass

from palette import CAVE, CORAL, CREAM, DESERT, FUR, JUNGLE, LILAC, ORCHID, SAND, SCARAB, SKIN
from palette import WINTER, WOOL, Ramp


@dataclass(frozen=True)
class Walker:
    coat: Ramp  # three shades
    face: Ramp  # two
    body: str
    squashed: str
    hips: tuple[int, ...]  # the frame's columns at which legs join the body


@dataclass(frozen=True)
class Flyer:
    coat: Ramp
    face: Ramp
    body: str
    wings: tuple[str, str, str]  # the left one: raised, level and lowered
    eyes: tuple[tuple[int, int], ...]  # the top left of each, in the body
    wing_top: int = 7  # the frame's row at which the wings start


BEETLE = Walker(
    SCARAB,
    (SAND[0], SAND[1]),
    """
    ....aaaaa.......
    ..aawwaabbb.....
    .aawwabbbbbb....
    .aaabbbbbbbcc...
    aabbbbbbckkkkk..
    abbbbabckfxffxf.
    bbbbbbbkfwwxxww.
    bbabbbckfwkffwkf
    bbbbbbckfwkffwkf
    cbbbbcckgfffffff
    .ccccccckgffkkg.
    ..hyyyyyh.gggg..
    """,
    """
    ....aaaaaab.......
    ..aawwabbbckffff..
    .abbbbbbbckkkffkk.
    bbbabbbbcckfffffff
    .cccccccccckggggg.
    g.g..g..g.........
    """,
    (6, 10, 14),
)

CRAB = Walker(
    CORAL,
    (CORAL[0], CORAL[1]),
    """
    .......aaaaaa.......
    .....aawwaaaabb.....
    ....aawwabbbbbbb....
    ....aabbxxbbxxbb....
    a..akbbwwwxxwwwka..a
    a..bkbbwwkbbwwkka..b
    aabbkbbwwkbbwwkkaabb
    abbckbbbbbbbbbbkabbc
    .bckbbbbkbbbkbbbkbc.
    ..ccbbbbbkkkbbbbcc..
    ....ccbbbbbbbbcc....
    .....cssssssssc.....
    """,
    """
    ......aaaaaab.....
    ...aawwabbbbbbb...
    ..abbbbkkkbbkkkb..
    aakbbbbbbbbbbbbkaa
    abbkccccccccckkbb.
    .cc.g.ssssss.g.ccc
    """,
    (7, 11, 15),
)

WOOLLY_BUG = Walker(
    WOOL,
    (FUR[1], FUR[2]),
    """
    ....aaa.aaa.....
    ..aaaaaaaaaaa...
    .aaaaabaaaaaaa..
    .aabbaaabaaaaaa.
    aaaaaaabccaaccb.
    aaaaabbcfxffxfb.
    .bcaabcfwwxxwwf.
    abbccbcfwkffwkf.
    bbbbbbcfwkffwkff
    bbcbbbcgffffffkk
    .cbccbbcggfkkfg.
    ..ccccccc.gggg..
    """,
    """
    ...aaa.aaaa.aa....
    .aaaaaaaabaaaaaa..
    aabbaabbcfkkffkkf.
    bbbbcbbbcfffffffkk
    .ccccccccgggggggg.
    g.g..g..g.........
    """,
    (6, 10, 14),
)

STAG_BEETLE = Walker(
    ORCHID,
    SCARAB[1:],
    """
    ....aaaaa...........
    ..aawwaabbb.........
    .aawwabyybbb........
    .aaabbbyhbbkaab.....
    aabbbbbbbbkawabb..yy
    abyybbbbbckxxfxxf.yh
    bbyhbbyybckwwxwwfyh.
    bbbbbbyhbckwkfwkfh..
    cbbbbbbbcckwkfwkf..y
    ccbbbbccccgfffffgyyh
    .ccccccccckggkkg.hh.
    ..gfgfgfg...ggg.....
    """,
    """
    ....aaaaab..........
    ..aawwbyybbkffff..yy
    .abyybbbbbckkfkkfyh.
    bbbbbbbyycckfffff..y
    .cccccccccckggggyyh.
    g.g..g..g...........
    """,
    (4, 9, 14),
)

FEATHERS = (
    "bb..... abb.... abbb... aabbb.. .abbbb. .aabbbb ..aabbb ....abb",
    "....... ....... ....... ....... ..bbbb. bbbbbbb abbbbbb .aababb ...a.aa",
    """....... ....... ....... ....... ....... ....bbb ..bbbbb .bbbbbb .bbbba. bbbaa..
       aba.... aa.....""",
)
LEATHER = (
    "aa..... caaa... cccaa.. cbcca.. .cbcca. .ccbcca .c.cbcc ....c.c",
    "....... ....... ....... ..aa... .aacaa. aacbcaa acbccbc ccbccbc c..c..c",
    """....... ....... ....... ....... ....... ....aaa ..aaacc .aacbcc .acbcbc aacbc.c
       acc.c.. a......""",
)

VULTURE_CHICK = Flyer(
    (FUR[0], FUR[1], FUR[2]),
    SKIN,
    """
    .....ffff.......
    ...ffwwffff.....
    ..ffwfffffff....
    ..fffxxxffff....
    ..fffwwwxfyyy...
    ..gffwwkfyyyyyy.
    ..gffwwkfyyyyyyy
    .ssggffffhhhhhyy
    swwssggggsws..hy
    .swwwswwswwsb.h.
    .bsbswsbswsbb...
    .bbbbsbbbsbbc...
    ..cbbaaaabbc....
    ...ccbbbbcc.....
    ....yh..yh......
    """,
    FEATHERS,
    ((5, 4),),
)

BAT = Flyer(
    LILAC,
    LILAC[:2],
    """
    .aaa......aab.
    aaiia....aaiib
    aaiiaaaaaaaiib
    .aaaawwaabbbb.
    .aaaaabbbbbbb.
    .aabxxbbbxxbb.
    .abwwwxbxwwwb.
    .bbwwkbbbwwkb.
    .bbwwkbbbwwkb.
    .biibbbbbbiic.
    .cbbbkkkkkbbc.
    ..cbbwkkkwbc..
    ...ccbbbbcc...
    ....cc..cc....
    """,
    LEATHER,
    ((3, 5), (9, 5)),
)

OWL = Flyer(
    FUR[1:],
    (SAND[1], CREAM),
    """
    ....aaaaaa....
    ..aaaaaaaabb..
    .aaabbaabbbbb.
    .abfffbbbfffb.
    .bfxxffbffxxf.
    .bfyyyxfxyyyf.
    .bfykkfffykkf.
    .bfykkfhfykkf.
    .bgffffhffffg.
    .bbgggfffgggc.
    .cbbffcffcfbc.
    ..cbfcffcffc..
    ...ccggggcc...
    ....yh..yh....
    """,
    FEATHERS,
    ((3, 5), (9, 5)),
)

MOTH = Flyer(
    WOOL,
    SAND[:2],
    """
    ...yy....yy...
    ...hyy..yyh...
    .....h..h.....
    .....ffff.....
    ....ffffff....
    ...fxxffxxf...
    ...fwkxxwkf...
    ...fkkffkkf...
    ...gkkffkkg...
    ...sgffffgs...
    ....swssws....
    .....hhhh.....
    .....ffff.....
    ......hh......
    """,
    (
        """.aaa..... aaaaaa... aayyaaa.. aykkyaaa. bykkyaaaa bbyyaaaaa .bbbbaaaa ..cbbbbbb
           ....ccccc ...aaaaaa ..aayabbb ..abbbbbb ...bbcc..""",
        """......... ......... ......... ..aaaa... aaaaaaaa. aayyaaaaa aykkyaaaa bykkyaaaa
           .byybbbbb ..ccccccc ...aaaaaa ..aayabbb ..abbbbbb ..bbbcc.. ...cc....""",
        """......... ......... ......... ......... ......... ......... .....aaaa ...aaaaaa
           ..aaaaaaa .aayyaaab aaykkyabb abykkybcc bbbyybcab bbbbccaab .cc..ayab .....abb.
           .....bc..""",
    ),
    ((3, 6), (8, 6)),
    wing_top=4,
)

CREATURES = {
    DESERT: (BEETLE, VULTURE_CHICK),
    CAVE: (CRAB, BAT),
    WINTER: (WOOLLY_BUG, OWL),
    JUNGLE: (STAG_BEETLE, MOTH),
}
