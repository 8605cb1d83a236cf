"""The household: everybody who has played here, and what they have won."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from kortspill.engine.ledger import Ledger
from kortspill.engine.players import Player, PlayerId, default_id
from kortspill.engine.table import Table
from kortspill.storage.save_format import Summary
from kortspill.storage.settings import Settings
from kortspill.storage.spelling import folded

LINE_UPS_KEPT = 20

#: By person and sticker, oldest first: the seed of the game that earned it.
Album = dict[tuple[PlayerId, str], str]


@dataclass(frozen=True)
class Member:
    id: PlayerId
    name: str
    age: int | None = None
    child: bool = False
    #: The number of their picture. None for a computer player, who has only a name and wins.
    picture: int | None = None
    #: The offers that are made only once, and that they have had.
    offered: tuple[str, ...] = ()

    @property
    def is_person(self) -> bool:
        return self.picture is not None


@dataclass(frozen=True)
class Result:
    """A finished game."""

    game: str
    players: tuple[PlayerId, ...]
    winners: tuple[PlayerId, ...]

    @classmethod
    def of(cls, table: Table | Ledger) -> "Result | None":
        """Return the game's result, once it is over."""
        ids = tuple(player.id for player in table.players)
        winners = tuple(ids[seat] for seat in table.board.winners)
        return cls(table.game.id, ids, winners) if winners else None

    def without(self, gone: set[PlayerId]) -> "Result":
        players, winners = (
            tuple(id for id in ids if id not in gone) for ids in (self.players, self.winners)
        )
        return Result(self.game, players, winners)


@dataclass
class Household:
    """Who is who. An id is the first name had, so it outlasts a rename.

    >>> household = Household()
    >>> household.rename(Player("Kari"), "Anne")
    >>> household.id_of("anne"), household.id_of("Kari")
    ('kari', 'kari#2')
    """

    members: dict[PlayerId, Member] = field(default_factory=dict)
    #: By the name of the game's save, which they outlast. Oldest first.
    results: dict[str, Result] = field(default_factory=dict)
    #: Saves may still hold these ids, so nobody else gets them.
    forgotten: set[PlayerId] = field(default_factory=set)
    #: The people who have sat together, the latest first.
    line_ups: tuple[tuple[PlayerId, ...], ...] = ()
    #: Those who came in mid-game, and are to be dealt in with the latest line-up.
    joining: tuple[PlayerId, ...] = ()
    #: The remembered seats as last seen, so that only a change to one says who is a child.
    seats: tuple[str, ...] = ()
    stickers: Album = field(default_factory=dict)

    def named(self, name: str) -> Member | None:
        """Find whoever has that name now, in any spelling."""
        letters = folded(name)
        return next((each for each in self.members.values() if folded(each.name) == letters), None)

    def id_of(self, name: str) -> PlayerId:
        """Return the id of whoever has that name now, or else one that nobody has had."""
        if member := self.named(name):
            return member.id
        first = default_id(name)
        ids = (PlayerId(f"{first}#{number}") if number > 1 else first for number in count(1))
        return next(id for id in ids if id not in self.members and id not in self.forgotten)

    def name_of(self, player: Player) -> str:
        """Return the current name of a player from a save."""
        member = self.members.get(player.id)
        is_renamed = member is not None and folded(member.name) != folded(player.name)
        return member.name if member and is_renamed else player.name

    def age_of(self, person: PlayerId) -> int | None:
        return self.members[person].age if person in self.members else None

    def stickers_of(self, person: PlayerId) -> list[str]:
        return [sticker for owner, sticker in self.stickers if owner == person]

    def identify(self, players: Iterable[Player]) -> list[Player]:
        """Give each player the id that goes with their name."""
        return [replace(player, id=self.id_of(player.name)) for player in players]

    def with_own_seat(self, player: Player) -> Player:
        """Give a child's seat to a person who is known to have one."""
        member = self.members.get(player.id)
        return player.as_child() if member and member.child else player

    def enrol(self, player: Player) -> Member:
        """Return the member that the player is, who is added if new."""
        member = self.members.get(player.id) or Member(player.id, player.name)
        if player.is_person and not member.is_person:
            taken = {each.picture for each in self.members.values()}
            member = replace(member, picture=next(n for n in count() if n not in taken))
        self.members[player.id] = member
        self.forgotten.discard(player.id)
        return member

    def rename(self, player: Player, name: str) -> None:
        self.members[player.id] = replace(self.enrol(player), name=name)

    def set_age(self, player: Player, years: int) -> None:
        self.members[player.id] = replace(self.enrol(player), age=years)

    def offer_once(self, person: PlayerId, offer: str) -> bool:
        """Record that the person gets an offer, and return whether it is the first time."""
        if (member := self.members.get(person)) is None or offer in member.offered:
            return False
        self.members[person] = replace(member, offered=(*member.offered, offer))
        return True

    def drop(self, person: PlayerId) -> None:
        """Take somebody off the list. Unlike `forget`, it leaves their name free for their id."""
        self.members.pop(person, None)
        self.stickers = {key: game for key, game in self.stickers.items() if key[0] != person}
        self.line_ups = tuple(each for each in self.line_ups if person not in each)
        self.joining = tuple(id for id in self.joining if id != person)

    def forget(self, person: PlayerId) -> None:
        self.drop(person)
        self.forgotten.add(person)
        self.results.update({save: each.without({person}) for save, each in self.results.items()})

    def note_result(self, save: str, result: Result | None) -> None:
        """Record how the game in that save ended, or with None that it has not."""
        if result:
            self.results[save] = result.without(self.forgotten)
        else:
            self.results.pop(save, None)

    def note_line_up(self, players: Sequence[Player]) -> None:
        """Record who sits at the table now."""
        for player in players:
            self.enrol(player)
        people = tuple(player.id for player in players if player.is_person)
        if not people:
            return
        if self.line_ups and set(people) != set(self.line_ups[0]):
            self.joining = ()
        others = (each for each in self.line_ups if set(each) != set(people))
        self.line_ups = (people, *others)[:LINE_UPS_KEPT]

    def note_seats(self, players: Sequence[Player], *, all_are_children: bool = False) -> None:
        """Learn who has a child's seat from the remembered seats, unless all were given one."""
        for player in players:
            member = self.enrol(player)
            if player.is_person and player.spec not in self.seats and not all_are_children:
                self.members[player.id] = replace(member, child=player.child)
        self.seats = tuple(player.spec for player in players)

    def note_saves(self, games: Mapping[str, Summary]) -> None:
        """Learn the people and results of saves, given by name with the latest first."""
        for game in games.values():
            self.enrol_from_save(game.players)
        has_line_ups = bool(self.line_ups)
        for save, game in reversed([*games.items()]):
            players, winners = (tuple(p.id for p in each) for each in (game.players, game.winners))
            self.note_result(save, Result(game.game, players, winners) if winners else None)
            if not has_line_ups and self.forgotten.isdisjoint(players):
                self.note_line_up(game.players)

    def enrol_from_save(self, players: Sequence[Player]) -> None:
        """Add those of a saved game's players who are new."""
        # Where all of several have a child's seat, it says nothing about any of them.
        people = [player for player in players if player.is_person]
        all_are_children = len(people) > 1 and all(person.child for person in people)
        for player in players:
            known = self.members.get(player.id)
            if not (player.id in self.forgotten or (known and known.is_person)):
                is_child = player.child and not all_are_children
                self.members[player.id] = replace(self.enrol(player), child=is_child)

    def take_in(self, settings: Settings) -> None:
        """Learn the seats and ages in the settings, which people may have written by hand."""
        settings.players = self.identify(settings.players)
        self.note_seats(settings.players)
        for name, years in settings.ages.items():
            spelt = name.title() if name.islower() or name.isupper() else name
            self.set_age(Player(spelt, id=self.id_of(name)), years)
