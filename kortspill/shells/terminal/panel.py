"""What the REPL draws round its prompt. It is redrawn, so no hand is left in the scrollback."""

import re

from prompt_toolkit.styles import Style

from kortspill.dialogue.response import Share
from kortspill.dialogue.scene import Scene
from kortspill.engine.contract import Board
from kortspill.engine.events import Seat
from kortspill.lang.nb.phrasebook import Person, label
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


def face_up(scene: Scene, width: int) -> list[Row]:
    if not (scene.board and scene.board.face_up) or scene.real_cards:
        return []
    cards = [
        pile([card], big=False)
        if seat is None
        else captioned(pile([card], big=False), scene.players[seat].name[:10])
        for seat, card in scene.board.face_up
    ]
    return [coloured(scene.heading.label, "class:label"), *side_by_side(cards, width)]


def hand(share: Share, width: int, height: int) -> list[Row]:
    """The cards of whoever is awaited, if the share has them."""
    scene, name = share.scene, share.scene.awaited or ""
    own = share.private.get(name)
    if own is None or own.hand is None:
        return []
    if own.choices:
        piles = [pile(cards, big=True) for cards in own.choices]
        arrows = zip(piles, ("◀──", "──▶"), strict=False)
        return side_by_side([captioned(*each, "class:arrow") for each in arrows], width, gap=6)
    dimmed = set(own.hand) - set(own.playable)
    apart = bool(scene.board and scene.board.suits_matter)
    rows = draw_hand(own.hand, width, big=scene.guides_child, dimmed=dimmed, apart=apart)
    if len(rows) >= height:
        rows = draw_hand(own.hand, width, big=False, dimmed=dimmed, apart=apart)
    return [[("class:label", label("screen_hand", player=_person(scene, name)))], *rows]


def status(share: Share, sound: SoundState) -> str:
    scene, board = share.scene, share.scene.board
    keys = [label(f"screen_{sound.name}")] if sound is not SoundState.OFF else []
    if scene.paused or (share.prompt and share.prompt.takes_enter):
        keys.append(label("screen_enter_moves_on"))
    else:
        keys.append(label("screen_arrows" if scene.guides_child else "screen_tab"))
    if board is None:
        return " " + " │ ".join([label("screen_no_game"), *keys])
    facts = " │ ".join([*_facts(scene, board), *keys])
    return f" {facts}\n " + " │ ".join(_seat(scene, board, seat) for seat in board.seats)


def _facts(scene: Scene, board: Board) -> list[str]:
    facts = [label("screen_title", game=scene.game)]
    if scene.paused or board.over:
        facts.append(label("screen_paused" if scene.paused else "screen_over"))
    elif board.turn is not None:
        facts.append(label("screen_turn", player=_person(scene, scene.players[board.turn].name)))
    return facts + [phrase.label for phrase in scene.status]


def _seat(scene: Scene, board: Board, seat: Seat) -> str:
    name, score, cards = scene.players[seat].name, str(board.scores[seat]), str(board.held[seat])
    if seat in board.out:
        return label("screen_seat_out", name=name)
    return label(f"screen_seat_{board.rules.score_unit}", name=name, score=score, cards=cards)


def _person(scene: Scene, name: str) -> Person:
    return Person(name, is_you=scene.people == [name])
