"""The animal deck in a terminal: small cards with an emoji, and big ones in half blocks."""

from collections.abc import Sequence
from typing import NamedTuple

from kortspill.engine.cards import Card, Deck, Rank
from kortspill.lang.nb.inflection import card_name

#: In columns, and in pixels each way. A character is two pixels high.
SIZE = 12
EMOJI_WIDTH = 2
DIMMED = "#9e9e9e"
PALETTE = {
    "k": "#1d1d29", "w": "#ffffff", "b": "#b66a34", "d": "#5a3820", "t": "#e8ae68", "y": "#f9c449",
    "o": "#ff8a20", "r": "#e5383b", "p": "#ff8fb3", "v": "#8f5bd6", "g": "#2f9647", "l": "#a3cf62",
    "e": "#8fa3c6", "s": "#5f5872",
}  # fmt: skip


class Animal(NamedTuple):
    emoji: str
    sky: str
    #: Rows of keys of `PALETTE`, with spaces between. A dot is the sky.
    pixels: str


ANIMALS = {
    Rank.TWO: Animal("🐶", "#c9e8ff", """
        ............ ...tttttt... .ddttwwttdd. dddttwwttddd dddktwwtkddd dddttwwttddd
        dd.twkkwt.dd dd.wwkkww.dd ...wwwwww... ....wppw.... ...rrpprr... ...ttyytt..."""),
    Rank.THREE: Animal("🐎", "#e2f5c4", """
        ...b........ ..bbdd...... .bkbbd...... bbbbbdd..... tbbbbbd..... ...bbbbbbbd.
        ...bbbbbbbdd ...bbbbbbb.d ...bbbbbbb.d ...b.b.b.b.. ...b.b.b.b.. ...d.d.d.d.."""),
    Rank.FOUR: Animal("🐞", "#86cff5", """
        ...k....k... ....kkkk.... ...kwkkwk... ...kkkkkk... k.rrrkkrrr.k .rrrrkkrrrr.
        .rkkrkkrkkr. krkkrkkrkkrk .rrrrkkrrrr. .rrkrkkrkrr. k.rrrkkrrr.k ...rrkkrr..."""),
    Rank.FIVE: Animal("🐑", "#f7b6cf", """
        ............ ............ .www.ww.ww.. swwwswwwwww. .ssswwwwwwww .wswwwwwwwww
        .ssswwwwwww. ..swwwwwwww. ...wwwwwww.. ....s.s.s.s. ....s.s.s.s. ............"""),
    Rank.SIX: Animal("🐘", "#fff0b3", """
        ............ ..eeess..... .eeesppseee. .ekesppseeee .eeesppseeee eeeeesseeeee
        eeweeeeeeeee ew..eeeeeee. e...eeeeeee. ee..ee...ee. ....ee...ee. ....ww...ww."""),
    Rank.SEVEN: Animal("🦁", "#bdf0e4", """
        ...bbbbbb... .bbbbbbbbbb. .byybbbbyyb. bbyyyyyyyybb bbbyyyyyybbb bbykyyyykybb
        bbyyyyyyyybb bbyywddwyybb bbbywwwwybbb .bbbywwybbb. .bbbbbbbbbb. ...bbbbbb..."""),
    Rank.EIGHT: Animal("🐵", "#a9e39a", """
        .....dd..... ...dddddd... ..dddddddd.. ..dttddttd.. ttdtkttktdtt ttdttttttdtt
        ..dttbbttd.. ..tttttttt.. ..ttrrrrtt.. ...ttrrtt... ....tttt.... ............"""),
    Rank.NINE: Animal("🦒", "#dcd0ff", """
        ..d.d....... ..yyy....... yykyy....... yyyyb....... ...yy....... ...by.......
        ...yy....... ...ybyybyy.. ...yyyyyybd. ...byybyyy.d ...y.y.y.y.. ...d.d.d.d.."""),
    Rank.TEN: Animal("🐊", "#ffd9b8", """
        ............ ............ ...ww......g g..kwg.....g gggggg.g.g.g w.w.gggggggg
        ...pgggggggg .w.wggggggg. gggglllllg.. .....g...g.. ....gg..gg.. ............"""),
    Rank.JACK: Animal("🐍", "#f3f7b5", """
        ............ ...vvvv..... r.vwkvvvv... .rvvvvvvyv.. r.......vv.. ....vyvvyv..
        ..vvvyvvv... .vy......... .vv........v .vvyvvyvvyvv ..vyvvyvvyv. ............"""),
    Rank.QUEEN: Animal("🦋", "#d6f6ff", """
        ...k....k... ....k..k.... ppp..vv..ppp pppp.vv.pppp pwwppvvppwwp pwwppvvppwwp
        .ppppvvpppp. ..ooovvooo.. .ooyovvoyoo. .oooovvoooo. ..oo....oo.. ............"""),
    Rank.KING: Animal("🐧", "#9fc2ff", """
        ....kkkk.... ...kkkkkk... ..kwwkkwwk.. ..kwkwwkwk.. ..kwwoowwk.. .kkwwoowwkk.
        kkkwwwwwwkkk k.kwwwwwwk.k ..kwwwwwwk.. ..kwwwwwwk.. ...kwwwwk... ..ooo..ooo.."""),
    Rank.ACE: Animal("🐢", "#ffdfe0", """
        ............ ............ ............ .....bbbb... ....btbbtb.. ll.bbbttbbb.
        klbbtbttbtbb llbbbbbbbbbb .lyyyyyyyyyy ...ll....ll. ...ll....ll. ............"""),
}  # fmt: skip
BLACK_CAT = Animal("🐈", "#ffb547", """
    .k........k. .kk......kk. .kpk....kpk. .kkkkkkkkkk. .kllkkkkllk. .klkkkkkklk.
    .kkkkkkkkkk. skkkkppkkkks .kkkwkkwkkk. s.kkkwwkkk.s ...rrkkrr... ...rrrrrr...""")  # fmt: skip


def pile(
    cards: Sequence[Card], deck: Deck, *, big: bool, is_dimmed: bool
) -> list[list[tuple[str, str]]]:
    """Draw cards of one rank, with the animal's name under them."""
    rank, name = cards[0].rank, card_name(cards[0], deck)
    animal = BLACK_CAT if deck.is_black_cat(rank) else ANIMALS[rank]
    sky = DIMMED if is_dimmed else animal.sky
    style = f"{PALETTE['k']} bg:{sky}"
    if not big:
        row = f" {animal.emoji}▕" * len(cards)
        row_width = (EMOJI_WIDTH + 2) * len(cards)
        width = max(row_width, len(name) + 1)
        lines = (row + " " * (width - row_width), f" {name}".ljust(width), " " * width)
        return [[(style, line)] for line in lines]
    colours = [[PALETTE.get(key, sky) for key in row] for row in animal.pixels.split()]
    picture = [
        [(f"{upper} bg:{lower}", "▀") for upper, lower in zip(*rows, strict=True)]
        for rows in zip(colours[::2], colours[1::2], strict=True)
    ]
    caption = [(style, animal.emoji + name.center(SIZE - EMOJI_WIDTH))]
    edges = (style, " ▕" * (len(cards) - 1))
    return [[edges, (style, " "), *row, (style, " ")] for row in (*picture, caption)]
