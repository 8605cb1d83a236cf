"""Praise and stickers for what a child did. Both come at the end, when no card is a secret."""

from collections import Counter
from collections.abc import Sequence

from kortspill.dialogue import members
from kortspill.dialogue.script import StickerSheet
from kortspill.dialogue.session import Session
from kortspill.dialogue.turn import Turn
from kortspill.engine.events import Seat
from kortspill.engine.highlights import Sticker
from kortspill.engine.table import Table
from kortspill.lang.nb.phrasebook import Amount
from kortspill.lang.nb.stickers import stickers
from kortspill.registry import GAMES, definition_of

#: The stickers that any game can give, in the order in which they are handed out.
BEFORE_A_GAMES_OWN = (
    Sticker("star", "game"),
    Sticker("trophy", "win"),
    Sticker("rainbow", "every_game"),
    Sticker("cake", "game", times=10),
)
AFTER = (Sticker("heart", "company"), Sticker("balloon", "game", times=3))


def reward(turn: Turn, reported: Sequence[Counter[str]] = ()) -> None:
    """Praise each child who did not win, and give each one new sticker at most.

    With real cards, the only deeds are those `reported` for each seat.
    """
    session, table = turn.session, turn.table
    _take_back(session)
    for seat, player in enumerate(table.players):
        if not (player.child and player.is_present and table.game.id in GAMES):
            continue
        if _has_played(turn, seat):
            _reward(turn, seat, +reported[seat] if reported else _deeds(turn, seat))
        elif seat not in table.board.winners and isinstance(table, Table):
            turn.address(seat, "too_quick")


def follow_the_game(session: Session) -> None:
    """Take back the stickers of a game that is no longer over, as after an undo."""
    if session.in_game:
        _take_back(session)
    elif session.tabletop:
        session.memory.ended_at = session.began_at


def _take_back(session: Session) -> None:
    # Not by the seed alone, which `--seed` gives to other games too.
    if session.tabletop and session.memory.ended_at == session.began_at:
        session.memory.ended_at = None
        for album in (session.household.stickers, session.memory.stickers):
            for sticker in [each for each, game in album.items() if game == session.tabletop.seed]:
                del album[sticker]


def _has_played(turn: Turn, seat: Seat) -> bool:
    if not isinstance(table := turn.table, Table):
        return table.has_begun
    return any(action.said and action.seat == seat for action in table.actions)


def _deeds(turn: Turn, seat: Seat) -> Counter[str]:
    if not isinstance(table := turn.table, Table):
        return Counter()
    advised = {index for game, index in turn.session.memory.advised if game == table.seed}
    return definition_of(table.game.id).highlights.deeds(table, seat, advised)


def _reward(turn: Turn, seat: Seat, deeds: Counter[str]) -> None:
    session, table, child = turn.session, turn.table, turn.seats.players[seat].id
    # What is said in a repeatable run must not follow from earlier ones.
    album = session.memory.stickers if session.mode.repeatable else session.household.stickers
    new = next((each for each in _earned(turn, seat, deeds) if (child, each.id) not in album), None)
    if seat not in table.board.winners:
        # For what the new sticker shows, or else the finest deed.
        finest = [*filter(None, [new]), *definition_of(table.game.id).highlights.stickers]
        kind = next(
            (each.kind for each in finest if deeds[each.kind]), min(deeds, default="playing")
        )
        found, times = (Amount(deeds[kind], unit) for unit in (table.rules.score_unit, "times"))
        turn.address(seat, f"praise_{kind}", found=found, times=times)
    if new:
        session.memory.stickers[child, new.id] = table.seed
        session.household.stickers.setdefault((child, new.id), table.seed)
        key = "new_sticker_for" if turn.seats.is_shared else "new_sticker"
        turn.say(key, player=turn.person(seat), sticker=stickers()[new.id].name)
        turn.script.show_stickers(StickerSheet(child, (new.id,)))


def _earned(turn: Turn, seat: Seat, deeds: Counter[str]) -> list[Sticker]:
    """Return every sticker that the child could get now. All of them can be earned again."""
    table = turn.table
    games = [*members.games_finished(turn.session, table.players[seat].id), table.game.id]
    counts = deeds + Counter(
        game=len(games),
        win=seat in table.board.winners,
        company=turn.seats.is_shared,
        every_game=set(games) >= set(GAMES),
    )
    in_order = (*BEFORE_A_GAMES_OWN, *definition_of(table.game.id).highlights.stickers, *AFTER)
    return [each for each in in_order if counts[each.kind] >= each.times]
