"""Who sits where, what help each of them needs, and whose hand the room may see."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from kortspill.dialogue.mode import Display
from kortspill.dialogue.session import Session
from kortspill.engine.events import Seat
from kortspill.engine.players import Player, PlayerId
from kortspill.engine.table import Table
from kortspill.lang.nb.characters import Character, cast
from kortspill.lang.nb.inflection import WORDS

#: The name of someone who plays alone and has given none.
UNNAMED: str = WORDS["unnamed"]
#: Joins the names of those who share a seat.
JOINT = f" {WORDS['and']} "


@dataclass(frozen=True)
class Profile:
    """The help and display that the person in one seat needs."""

    reads: bool
    #: Their hand is on a screen of their own.
    has_screen: bool
    #: They get lessons, choices and help where others get a refusal.
    needs_guidance: bool
    #: They are guided, and play by the arrow keys and Enter.
    uses_keys: bool

    @property
    def must_hear_hand(self) -> bool:
        """Whether their hand is spoken, since they have neither words nor pictures to look at."""
        return not (self.reads or self.has_screen)


class Seats:
    """A stateless view of a session's seats."""

    def __init__(self, session: Session) -> None:
        self._session = session

    @property
    def players(self) -> list[Player]:
        return self._session.players

    @property
    def people(self) -> list[Seat]:
        """The seats that are not the computer's."""
        return [seat for seat, player in enumerate(self.players) if player.is_person]

    @property
    def away(self) -> list[Player]:
        """The people who have left for now, whether the game on the table has their seat or not."""
        everybody = {each.id: each for each in (*self._session.settings.players, *self.players)}
        return [player for player in everybody.values() if player.away]

    @property
    def is_shared(self) -> bool:
        """Whether there are several people, and so secrets to keep."""
        return len(self.people) > 1

    @property
    def play_blind(self) -> bool:
        """Whether the game on the table is played without looking at one's own cards."""
        table = self._session.tabletop
        return table is not None and table.game.is_played_blind

    @property
    def has_child(self) -> bool:
        return self._session.mode.child or any(p.child and p.is_present for p in self.players)

    @property
    def is_child_alone(self) -> bool:
        """Whether a child plays against the computer, and so is told only what it can use."""
        return [self.players[seat].child for seat in self.people] == [True]

    @property
    def characters(self) -> list[Character | None]:
        """The character in each seat. There are none unless a child plays."""
        return cast(self.players) if self.has_child else [None] * len(self.players)

    @property
    def awaited(self) -> Seat | None:
        """The seat of the person who is to move, or else of a lone person, the only speaker."""
        table = self._session.tabletop
        if table is None or table.board.over:
            return None
        actor = table.board.actor
        if actor is not None and self.players[actor].is_present:
            return actor
        return self.people[0] if len(self.people) == 1 else None

    @property
    def awaits_child(self) -> bool:
        seat = self.awaited
        return self.has_child if seat is None else self.profile(seat).needs_guidance

    @property
    def guides_child(self) -> bool:
        """Whether a child is awaited, whom the table can lead by choices."""
        return self.awaits_child and not (self._session.paused or self._session.real_cards)

    @property
    def sees_whose_turn(self) -> bool:
        """Whether the awaited person can read that off a screen, or a program gets it as data."""
        seat, mode = self.awaited, self._session.mode
        if seat is None or not (profile := self.profile(seat)).reads:
            return False
        return profile.has_screen or mode.display is Display.SHARED or mode.for_program

    def profile(self, seat: Seat) -> Profile:
        session, player = self._session, self.players[seat]
        return Profile(
            reads=not player.child,
            has_screen=session.mode.display is Display.PERSONAL
            or player.id in session.screens.owners,
            needs_guidance=player.child,
            uses_keys=player.child and session.child_uses_keys,
        )

    def seat_of(self, name: str | None) -> Seat | None:
        """Find a player by name, in any letter case."""
        names = [player.name.casefold() for player in self.players]
        return names.index(name.casefold()) if name and name.casefold() in names else None

    def seat_with(self, person: PlayerId | None) -> Seat | None:
        return next((seat for seat, each in enumerate(self.players) if each.id == person), None)

    def id_of(self, seat: Seat | None) -> PlayerId | None:
        return None if seat is None else self.players[seat].id

    def id_by_name(self, name: str) -> PlayerId:
        """Return the id of the person with that name, at the table or not."""
        return self.id_of(self.seat_of(name)) or self._session.household.id_of(name)

    def name_of(self, seat: Seat | None) -> str | None:
        return None if seat is None else self.players[seat].name

    def change_players(self, change: Callable[[Player], Player]) -> bool:
        """Change the players at the table and in the settings. Return whether any changed."""
        session, before = self._session, list(self.players)
        if session.tabletop:
            session.tabletop.players[:] = map(change, session.tabletop.players)
        session.settings.players = [change(player) for player in session.settings.players]
        if session.draft and session.draft.players:
            changed = tuple(map(change, session.draft.players))
            session.draft = replace(session.draft, players=changed)
        return self.players != before

    def plays_open(self, seat: Seat) -> bool:
        """Return whether the room may see and hear that hand."""
        secrecy, table = self._session.secrecy, self._session.tabletop
        is_wanted = secrecy.open_hands or (self.is_shared and self.profile(seat).must_hear_hand)
        is_secret = self.play_blind or secrecy.is_secret(seat, table.board.round if table else 0)
        return is_wanted and not is_secret

    def has_secrets(self, seat: Seat) -> bool:
        """Return whether that hand is to be kept from other people."""
        return self.is_shared and not self.plays_open(seat)

    def keep_secrets(self) -> None:
        """Keep the hands that are secret now secret until the next deal."""
        if isinstance(table := self._session.tabletop, Table):
            for seat in filter(self.has_secrets, self.people):
                self._session.secrecy.keep(seat, table.board.round)

    def is_spared_forced_moves(self, seat: Seat) -> bool:
        """Return whether the table makes that seat's forced moves.

        A shared screen is passed only to someone who must choose.
        """
        profile = self.profile(seat)
        is_a_chore = profile.uses_keys if profile.needs_guidance else self.has_secrets(seat)
        session = self._session
        is_passed_round = session.mode.display is Display.SHARED and not session.makes_every_move
        return session.quick or (is_passed_round and is_a_chore)
