"""What the REPL draws round its prompt. It is redrawn, so no hand is left in the scrollback."""

import re

from prompt_toolkit.styles import Style

from kortspill.dialogue.dialogue import Dialogue
from kortspill.dialogue.hosts.kit import host_of
from kortspill.dialogue.hosts.results import score_of
from kortspill.dialogue.questions.kinds import EitherOr
from kortspill.dialogue.room import Room
from kortspill.engine.cards import Rank, of_rank, ranks_in
from kortspill.engine.events import Seat
from kortspill.engine.table import Table
from kortspill.games.agurk.rules import AgurkBoard
from kortspill.games.hopp_i_havet.rules import FishBoard
from kortspill.lang.nb.phrasebook import label
from kortspill.shells.sound import SoundState
from kortspill.shells.terminal.card_art import Row, captioned, draw_hand, pile, side_by_side

STYLE = Style.from_dict(
    {
        "card": "bg:#ffffff bold",
        "card.red": "#d70000",
        "card.black": "#000000",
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
_RED_CARD = re.compile(r"([♥♦](?:10|[2-9JQKA]))")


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


def trick(room: Room, width: int) -> list[Row]:
    board = room.table.board if room.in_game else None
    if not isinstance(board, AgurkBoard) or room.real_cards or not board.trick:
        return []
    cards = [
        captioned(pile([play.card], big=False), room.players[play.player].name[:10])
        for play in board.trick
    ]
    return [[("class:label", label("screen_table"))], *side_by_side(cards, width)]


def hand(room: Room, width: int, height: int) -> list[Row]:
    """The cards of whoever is awaited. Call it only when they may be seen."""
    table = room.tabletop
    seat = host_of(room).speaker if room.in_game else None
    if not isinstance(table, Table) or seat is None:
        return []
    if choices := _choices(room, table, seat, width):
        return choices
    cards, board = table.view(seat).hand, table.board
    dimmed = set()
    if isinstance(board, AgurkBoard):
        dimmed = set(ranks_in(cards)) - set(board.playable(cards))
    title: Row = [("class:label", label("screen_hand", player=room.person(seat)))]
    rows = draw_hand(cards, width, big=room.players[seat].child, dimmed=dimmed)
    if len(rows) >= height:
        rows = draw_hand(cards, width, big=False, dimmed=dimmed)
    return [title, *rows]


def _choices(room: Room, table: Table, seat: Seat, width: int) -> list[Row]:
    question = room.question
    if not (isinstance(question, EitherOr) and question.is_help and room.players[seat].child):
        return []
    ranks = [Rank.from_code(each.get("rank")) for each in question.options if each.is_move]
    piles = [pile(of_rank(table.view(seat).hand, rank), big=True) for rank in ranks]
    arrows = zip(piles, ("◀──", "──▶"), strict=False)
    return side_by_side([captioned(*each, "class:arrow") for each in arrows], width, gap=6)


def status(dialogue: Dialogue, sound: SoundState) -> str:
    room = dialogue.room
    keys = [label(f"screen_{sound.name}")] if sound is not SoundState.OFF else []
    if room.paused or (room.question and room.question.takes_enter):
        keys.append(label("screen_enter_moves_on"))
    elif dialogue.awaits_child:
        keys.append(label("screen_arrows"))
    else:
        keys.append(label("screen_tab"))
    if room.tabletop is None:
        return " " + " │ ".join([label("screen_no_game"), *keys])
    facts = " │ ".join([*_facts(room), *keys])
    return f" {facts}\n " + " │ ".join(_seat(room, seat) for seat in room.table.board.seats)


def _facts(room: Room) -> list[str]:
    board = room.table.board
    facts = [label("screen_title", game=room.table.game.id)]
    if room.paused or board.over:
        facts.append(label("screen_paused" if room.paused else "screen_over"))
    elif board.turn is not None:
        facts.append(label("screen_turn", player=room.person(board.turn)))
    if isinstance(board, FishBoard):
        facts.append(label("screen_sea", cards=str(board.sea)))
    if not isinstance(board, FishBoard) or board.rules.rounds > 1:
        facts.append(label("screen_round", round=str(board.round)))
    return facts


def _seat(room: Room, seat: Seat) -> str:
    board, name = room.table.board, room.players[seat].name
    if seat in board.out:
        return label("screen_seat_out", name=name)
    score = score_of(board, seat)
    return label(
        f"screen_seat_{score.of}", name=name, score=str(score.count), cards=str(board.held[seat])
    )
