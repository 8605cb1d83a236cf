"""What a set-up command would change, worked out before anything is."""

from dataclasses import dataclass, replace

from kortspill.commands.common import NewGame, SetUp
from kortspill.dialogue import members, needs
from kortspill.dialogue.hosts.rules_help import rules_for
from kortspill.dialogue.proposal import Consent
from kortspill.dialogue.rule_menu import rule_changes
from kortspill.dialogue.seats import UNNAMED
from kortspill.dialogue.setup import house_rules, short_game
from kortspill.dialogue.setup.first_player import first_dealer
from kortspill.dialogue.setup.line_up import check_names, line_up
from kortspill.dialogue.turn import Turn
from kortspill.engine.bot import Level
from kortspill.engine.contract import FEWEST_PLAYERS, Rules
from kortspill.engine.players import Player, PlayerId, check_distinct
from kortspill.lang.nb.characters import CHARACTERS
from kortspill.lang.nb.phrasebook import Phrase
from kortspill.registry import ALL_GAMES, SCORE_SHEET
from kortspill.storage.settings import HouseRules


@dataclass(frozen=True)
class Plan:
    """The set-up as it would be if `command` were granted."""

    turn: Turn
    command: SetUp
    #: The game that was named, or else the one on the table.
    game: str | None
    players: list[Player]
    real_cards: bool
    #: The house rules that were said, by the game that they are for.
    rules: dict[str, HouseRules]

    @classmethod
    def of(cls, turn: Turn, command: SetUp, game: str | None) -> "Plan":
        """Work out the plan for a command. Raises `BadName`."""
        session, seats = turn.session, turn.seats
        real_cards = True if game == SCORE_SHEET else command.real_cards
        if real_cards is None:
            real_cards = session.has_own_deck and not command.solo
        is_for_a_child = command.child or seats.has_child
        level, characters = (Level.EASY, CHARACTERS) if is_for_a_child else (Level.NORMAL, ())
        said = replace(command, real_cards=real_cards)
        is_next_game = isinstance(command, NewGame) or not session.in_game
        seated = [player for player in seats.players if not (player.away and is_next_game)]
        known = [member.name for member in members.people(session)]
        players = line_up(seated, said, level, session.settings.nicknames, known, characters)
        if real_cards:
            players = [each for each in players if each.is_person and each.name != UNNAMED]
        players = [replace(each, id=seats.id_by_name(each.name)) for each in players]
        players = [
            session.household.with_own_seat(each) if seats.seat_with(each.id) is None else each
            for each in players
        ]
        rules = house_rules.rules_meant(turn, command, game)
        return cls(turn, command, game, players, real_cards, rules)

    def rules_of(self, game: str) -> Rules:
        return rules_for(self.turn, game, self.rules.get(game))

    def check(self) -> None:
        """Raise `BadName` or `RuleError` unless the plan can be played."""
        names = [player.name for player in self.players]
        check_distinct(names)
        check_names([n for n in names if n != UNNAMED and self.turn.seats.seat_of(n) is None])
        for game in ALL_GAMES:
            if game == self.game or game in self.rules:
                self.rules_of(game).check(len(names) if game == self.game else FEWEST_PLAYERS)

    @property
    def game_to_deal(self) -> str | None:
        """The game that the plan starts, if it takes a new deal."""
        session, command = self.turn.session, self.command
        if isinstance(command, NewGame):
            return self.game
        if not session.in_game:
            return None

        def seating(players: list[Player]) -> list[tuple[object, ...]]:
            # A lone player who says their name just gets it.
            return [(each.level, self.turn.seats.is_shared and each.name) for each in players]

        table = self.turn.table
        is_to_youngest = table.rules.first == "youngest" and not table.has_begun
        changes = (
            seating(session.players) != seating(self.players),
            self.real_cards != session.real_cards,
            command.begins or (command.youngest and is_to_youngest),
            self.game in self.rules and not self.only_restates_rules,
            short_game.needs_new_deal(self.turn, command),
        )
        return self.game if any(changes) else None

    @property
    def filler(self) -> PlayerId | None:
        """The computer player that the plan seats unasked, to give a lone person an opponent."""
        command = self.command
        if command.opponents or command.joining or command.computers or command.solo:
            return None
        known = {each.id for each in (*self.turn.session.players, *(command.seats or ()))}
        return next((p.id for p in self.players if not (p.is_person or p.id in known)), None)

    @property
    def only_restates_rules(self) -> bool:
        """Whether the command only repeats the rules that are in force."""
        session = self.turn.session
        if not (session.in_game and self.game in self.rules):
            return False
        table = self.turn.table
        if "first" in dict(self.command.rules) and not table.has_begun:
            dealer = first_dealer(self.turn, table.players, table.rules)
            if session.next_game.begins or dealer not in (None, table.first_dealer):
                return False
        return self.rules_of(table.game.id) == table.rules

    @property
    def needs_confirming(self) -> bool:
        """Whether the plan ends a game. Until somebody has moved, the set-up may change freely."""
        session = self.turn.session
        if not (self.game_to_deal and session.in_game) or self.command.confirmed:
            return False
        table = self.turn.table
        is_outright = self.game == table.game.id or session.mode.for_program
        return table.has_begun or (isinstance(self.command, NewGame) and is_outright)

    @property
    def consents(self) -> list[Consent]:
        """The consents needed: from all who lose a seat or adult status, and an adult to redeal."""
        turn, planned = self.turn, {each.id: each for each in self.players if each.is_person}
        touched = [
            player
            for player in turn.seats.players
            if not (player.away and player.id not in planned and not self.command.without)
            and (player.id not in planned or (planned[player.id].child and not player.child))
        ]
        ends_a_game = self.game_to_deal and turn.session.in_game
        return needs.of_each(turn, touched) + (needs.of_another_adult(turn) if ends_a_game else [])

    @property
    def wish(self) -> Phrase:
        """The plan's changes in one sentence, for a proposal."""
        turn, game = self.turn, self.game_to_deal
        changes = [Phrase("wish_to_begin", {"game": game})] if game else []
        seated = turn.seats.players
        gone = [player.name for player in seated if player not in self.players]
        if gone and all(player in seated for player in self.players):
            changes.append(Phrase("wish_to_remove", {"players": gone}))
        elif self.players != seated:
            seats = [
                Phrase("as_child", {"name": p.name}) if p.child else p.name for p in self.players
            ]
            changes.append(Phrase("wish_to_seat", {"players": seats}))
        if self.real_cards != turn.session.real_cards:
            changes.append(
                Phrase("wish_for_real_cards" if self.real_cards else "wish_for_dealt_cards")
            )
        if game and (changed := rule_changes(game, rules_for(turn, game), self.rules_of(game))):
            changes.append(Phrase("wish_for_rules", {"rules": changed}))
        return Phrase("wish_for_changes", {"name": turn.sender_name, "changes": changes})
