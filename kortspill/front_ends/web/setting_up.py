"""The set-up screen and its buttons: the next game's choices, and the unfinished games."""

from collections.abc import Container, Iterable
from dataclasses import replace

from kortspill.binding import bind
from kortspill.commands.album import ShowStickers
from kortspill.commands.base import Command
from kortspill.commands.common import NewGame, Resume, SetUp
from kortspill.commands.draft import (
    ChooseCards,
    ChooseGame,
    ChooseRules,
    CloseDraft,
    OpenDraft,
    SitDown,
    StandUp,
)
from kortspill.dialogue.public_state import Choices, PublicState, UnfinishedGame
from kortspill.dialogue.rule_menu import Option, in_words, rule_choices, rule_sets
from kortspill.dialogue.seats import UNNAMED
from kortspill.dialogue.setup.line_up import free_names
from kortspill.engine.bot import Level
from kortspill.engine.contract import FEWEST_PLAYERS
from kortspill.engine.players import Player, PlayerId
from kortspill.front_ends.web.buttons import as_data
from kortspill.front_ends.web.json_values import Json
from kortspill.front_ends.web.tokens import Role, Viewer
from kortspill.lang.nb.characters import CHARACTERS, Character, cast
from kortspill.lang.nb.phrasebook import label
from kortspill.registry import ALL_GAMES, GAMES, SCORE_SHEET


class SetUpScreen:
    """One viewer's part of it. `commands` are those of every button in `view`, and no others."""

    def __init__(self, public: PublicState, viewer: Viewer, taken: Container[PlayerId]) -> None:
        self._public, self._taken = public, taken
        self.commands: list[Command] = []
        self.view: Json = {}
        if viewer.role is Role.TABLE:
            self.view = self._for_the_table()
        elif viewer.person and public.name_of(viewer.person):
            self.view = self._for_a_seat(viewer.person)

    def _offer(self, command: Command) -> Json:
        self.commands.append(command)
        return as_data(command)

    def _for_the_table(self) -> Json:
        public, offer = self._public, self._offer
        if (choices := public.choices) is None:
            return {"open": offer(OpenDraft())}
        game, is_sheet = choices.game, choices.game == SCORE_SHEET
        return {
            "chosen": game,
            "games": {each: offer(ChooseGame(game=each)) for each in ALL_GAMES},
            "unfinished": self._unfinished(public.household.unfinished),
            "line_up": self._line_up(choices),
            "sets": [self._rule(game, each) for each in rule_sets(game, choices.rules)],
            "rules": [
                {"title": each.title, "options": [self._rule(game, one) for one in each.options]}
                for each in rule_choices(game, choices.rules)
            ],
            "real_cards": None
            if is_sheet
            else self._pick(ChooseCards(real_cards=not choices.real_cards), choices.real_cards),
            # The screen itself has asked whether the game in play is to be left.
            "start": offer(NewGame(game=game, confirmed=True)),
            "close": offer(CloseDraft()) if public.game else None,
        }

    def _for_a_seat(self, person: PlayerId) -> Json:
        public, choices = self._public, self._public.choices
        own = [each for each in public.household.unfinished if person in _ids(each.seats)]
        players = choices.players if choices else public.players
        has_company = sum(player.is_person for player in players) >= FEWEST_PLAYERS
        is_child = any(player.child and player.id == person for player in public.players)
        games = () if public.in_game else ALL_GAMES if has_company and not is_child else GAMES
        rules = in_words(choices.rules) if choices else []
        return {
            "chosen": choices.game if choices else None,
            "games": {each: self._offer(NewGame(game=each)) for each in games},
            "unfinished": self._unfinished(own),
            "house_rules": label("house_rules", rules=rules) if rules else None,
            **self._for_a_child(person, is_alone=not has_company),
        }

    def _for_a_child(self, person: PlayerId, *, is_alone: bool) -> Json:
        """Offer the album between games, and to a child who plays alone the opponents too."""
        public = self._public
        if public.in_game or not any(each.child for each in public.players if each.id == person):
            return {}
        at_home = {each.name for each in public.household.people}
        free = [each for each in CHARACTERS if is_alone and each.name not in at_home]
        return {
            "album": as_data(ShowStickers(player=public.name_of(person))),
            "opponents": [
                self._opponent(each, SetUp(opponents=(each.name,)), each in public.characters)
                for each in free
            ],
        }

    def _opponent(self, character: Character, command: Command, is_chosen: bool = False) -> Json:
        player = describe_player(self._public, Player(character.name, character.level), character)
        return {**player, **self._pick(command, is_chosen)}

    def _unfinished(self, games: Iterable[UnfinishedGame]) -> list[Json]:
        return [
            {
                "game": each.game,
                "players": [describe_player(self._public, player) for player in each.seats],
                "played_at": each.played_at,
                "command": self._offer(Resume(game=each.game, save=each.save)),
            }
            for each in sorted(games, key=lambda each: each.played_at, reverse=True)
        ]

    def _line_up(self, choices: Choices) -> Json:
        people, players = self._public.household.people, choices.players
        has_computers = not (choices.real_cards or choices.game == SCORE_SHEET)
        absent = [Player(p.name, id=p.id) for p in people if p.id not in _ids(players)]
        names = free_names([*players, *absent]) if has_computers else []
        has_child = any(player.child for player in players)
        level = Level.EASY if has_child else Level.NORMAL
        seated = [player for player in players if has_computers or player.is_person]
        characters = cast(seated) if has_child else [None] * len(seated)
        free = [each for each in CHARACTERS if each.name in names and each not in characters]
        return {
            "seated": [*map(self._seat, seated, characters)],
            "opponents": [
                self._opponent(each, SitDown(name=each.name, level=each.level))
                for each in free
                if has_child
            ],
            "absent": [
                {**describe_player(self._public, each), "add": self._offer(SitDown(name=each.name))}
                for each in absent
            ],
            "add_computer": self._offer(SitDown(name=names[0], level=level)) if names else None,
            "gets_opponent": has_computers and len(seated) < FEWEST_PLAYERS,
        }

    def _seat(self, player: Player, character: Character | None) -> Json:
        sit = SitDown(name=player.name)
        if player.is_person:
            kinds = {
                key: self._pick(replace(sit, child=is_child), is_child == player.child)
                for key, is_child in (("adult", False), ("child", True))
            }
        else:
            kinds = {
                level.value: self._pick(replace(sit, level=level), level is player.level)
                for level in Level
            }
        return {
            **describe_player(self._public, player, character),
            "taken": player.is_person and player.id in self._taken,
            "kinds": kinds,
            "remove": None if player.name == UNNAMED else self._offer(StandUp(name=player.name)),
        }

    def _rule(self, game: str, option: Option) -> Json:
        rules = SetUp().updated_by(bind(SetUp.intent, option.values))
        pick = self._pick(ChooseRules(game=game, rules=rules), option.is_chosen)
        return {"label": option.label, **pick}

    def _pick(self, command: Command, is_chosen: bool) -> Json:
        return {"command": self._offer(command), "is_chosen": is_chosen}


def describe_player(
    public: PublicState, player: Player, character: Character | None = None
) -> Json:
    """Describe somebody by name and picture, whether they are seated or not."""
    picture = public.household.pictures.get(player.id) if player.is_person else None
    face = {"character": character.id} if character else {}
    return {
        "name": player.name,
        "level": player.level,
        "child": player.child,
        "picture": picture,
        **face,
    }


def _ids(players: tuple[Player, ...]) -> list[PlayerId]:
    return [player.id for player in players]
