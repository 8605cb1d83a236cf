"""What the REPL draws round its prompt. It is redrawn, so no hand is left in the scrollback."""

import re

from prompt_toolkit.styles import Style
from prompt_toolkit.utils import get_cwidth

from kortspill.dialogue.public_state import PublicState
from kortspill.dialogue.response import PlayerView
from kortspill.engine.contract import Board
from kortspill.engine.events import Seat
from kortspill.front_ends.sheet_table import sheet_table
from kortspill.front_ends.sound import SoundState
from kortspill.front_ends.terminal.card_art import (
    Row,
    back,
    captioned,
    draw_hand,
    pile,
    side_by_side,
)
from kortspill.lang.nb.phrasebook import Person, label

STYLE = Style.from_dict(
    {
        "card": "bg:#ffffff bold",
        "card.red": "#d70000",
        "card.black": "#000000",
        "card.back": "bg:#d70000 #ffafaf",
        "dimmed": "bg:#9e9e9e nobold",
        "red": "ansibrightred",
        "label": "#8a8a8a",
        "arrow": "ansibrightyellow bold",
        "private": "ansicyan",
        "typed": "bold",
        "notice": "ansiyellow",
        "bottom-toolbar": "noreverse bg:#005f00 #ffffff",
        "bottom-toolbar.text": "noreverse bg:#005f00 #ffffff",
    }
)
#: The names, the totals and the two rules.
SHEET_FRAME_ROWS = 4
GAP, ELLIPSIS = 2, "…"
_RED_CARD = re.compile(r"([♥♦](?:10|[2-9JQKA])?)")


def coloured(text: str, style: str = "") -> Row:
    parts = enumerate(_RED_CARD.split(text))
    return [(f"{style} class:red" if index % 2 else style, part) for index, part in parts]


def wrapped(row: Row, width: int) -> Row:
    """Break lines between words, where the terminal would break them anywhere."""
    result, column = [], 0
    for style, text in row:
        for word in re.findall(r"\S+ *|\s", text):
            if column and column + len(word.rstrip()) >= width and word[0] not in ".,!?":
                result.append(("", "\n"))
                column = 0
            result.append((style, word))
            column = 0 if word == "\n" else column + len(word)
    return result


def face_up(public: PublicState, width: int) -> list[Row]:
    if not (public.board and public.board.face_up) or public.real_cards:
        return []
    cards = [
        pile([card], public.deck, big=False)
        if seat is None
        else captioned(pile([card], public.deck, big=False), public.players[seat].name[:10])
        for seat, card in public.board.face_up
    ]
    return [coloured(public.heading.label, "class:label"), *side_by_side(cards, width)]


def face_down(public: PublicState, width: int) -> list[Row]:
    """Draw the cards that are held out to pick from, with their numbers."""
    if public.real_cards or not (offered := public.board and public.board.face_down):
        return []
    backs = [captioned(back(), str(place + 1)) for place in range(offered[1])]
    return [coloured(public.heading.label, "class:label"), *side_by_side(backs, width)]


def sheet(public: PublicState, width: int, height: int) -> list[Row]:
    """Draw the score sheet, with as many of the latest rounds as there is room for."""
    if (table := sheet_table(public)) is None:
        return []
    room = max(height - SHEET_FRAME_ROWS, 1)
    body = table.body if len(table.body) <= room else [[ELLIPSIS], *table.body[-room:][1:]]
    headings = max(get_cwidth(row[0]) for row in (table.head, *body, table.foot))
    widest = max(get_cwidth(cell) for row in (table.head, *body, table.foot) for cell in row[1:])
    numbers = max(len(cell) for row in (*body, table.foot) for cell in row[1:])
    column = max(min(widest, (width - headings - 1) // len(public.players) - GAP), numbers)

    def line(cells: list[str]) -> str:
        rest = (_right_aligned(cell, column) for cell in cells[1:])
        return (" " * GAP).join([cells[0].ljust(headings), *rest])

    rule: Row = [("class:label", "─" * min(get_cwidth(line(table.foot)), width - 1))]
    rounds: list[Row] = [[("", line(row))] for row in body]
    return [
        [("bold", line(table.head))],
        rule,
        *rounds,
        *[rule] * bool(body),
        [("bold", line(table.foot))],
    ]


def _right_aligned(text: str, width: int) -> str:
    while get_cwidth(text) > width:
        text = text[:-1]
    return " " * (width - get_cwidth(text)) + text


def hand(player_view: PlayerView, width: int, height: int) -> list[Row]:
    """Draw the cards of whoever is awaited, if the view has them."""
    public, name = player_view.public, player_view.public.awaited or ""
    own = player_view.private.get(name)
    if own is None or own.hand is None:
        return []
    if own.choices:
        piles = [pile(cards, public.deck, big=True) for cards in own.choices]
        arrows = zip(piles, ("◀──", "──▶"), strict=False)
        return side_by_side([captioned(*each, "class:arrow") for each in arrows], width, gap=6)
    dimmed = set(own.hand) - set(own.playable)
    rows = draw_hand(own.groups, width, public.deck, big=public.guides_child, dimmed=dimmed)
    if len(rows) >= height:
        rows = draw_hand(own.groups, width, public.deck, big=False, dimmed=dimmed)
    return [[("class:label", label("screen_hand", player=_person(public, name)))], *rows]


def status(player_view: PlayerView, sound: SoundState) -> str:
    public, board = player_view.public, player_view.public.board
    keys = [label(f"screen_{sound.name}")] if sound is not SoundState.OFF else []
    if public.paused or (player_view.prompt and player_view.prompt.takes_enter):
        keys.append(label("screen_enter_moves_on"))
    else:
        keys.append(label("screen_arrows" if public.guides_child else "screen_tab"))
    if board is None:
        return " " + " │ ".join([label("screen_no_game"), *keys])
    facts = " │ ".join([*_facts(public, board), *keys])
    return f" {facts}\n " + " │ ".join(_seat(public, board, seat) for seat in board.seats)


def _facts(public: PublicState, board: Board) -> list[str]:
    facts = [public.title or label("screen_title", game=public.game)]
    if public.paused or board.over:
        facts.append(label("screen_paused" if public.paused else "screen_over"))
    elif board.turn is not None:
        facts.append(label("screen_turn", player=_person(public, public.players[board.turn].name)))
    return facts + [phrase.label for phrase in public.status]


def _seat(public: PublicState, board: Board, seat: Seat) -> str:
    name, score, cards = public.players[seat].name, str(board.scores[seat]), str(board.held[seat])
    if seat in board.out:
        return label("screen_seat_out", name=name)
    return label(f"screen_seat_{board.rules.score_unit}", name=name, score=score, cards=cards)


def _person(public: PublicState, name: str) -> Person:
    return Person(name, is_you=public.people == [name])
