"""A simulated table that plays Agurk. Nobody keeps the totals: that is what the referee is for."""

from collections.abc import Iterator

from harness.referee.table import Detection, RealTable, Reply, Setting
from kortspill.engine.events import Event, Seat
from kortspill.games.agurk.moves import Penalised, Played, TrickTaken
from kortspill.lang.nb import inflection

ONE_SENTENCE, EVERY_CARD = "one sentence a round", "every card called"
#: How often a last trick is reported although the referee has just announced it.
SAID_ANYWAY = 0.3


class AgurkTable(RealTable):
    HABITS = (ONE_SENTENCE, EVERY_CARD)

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        #: The card that took the last trick, and what it cost, once the round is over.
        self.last: tuple[Played, int] | None = None
        #: What the referee has said of this round's last trick, and of the trick in hand.
        self.scored: dict[str, str] | None = None
        self.taker: str | None = None
        self.is_followed = True
        #: Whether it had scored the round before the latest utterance too.
        self.was_scored = False

    def moves(self) -> Iterator[None]:
        while not self.state.board.over:
            self.deal()
            self.last, self.scored, self.is_followed = None, None, True
            while self.state.board.turn is not None:
                yield
                self.narrate(self.move())
        if not self.dialogue.look().public.board.over:
            self.say(self.words("game_is_over"))

    def narrate(self, events: tuple[Event, ...]) -> None:
        calls = self.setting.habit == EVERY_CARD
        self.taker = None
        match events:
            case (Played(player, card), *rest):
                if calls:
                    self.say(self.words("call", player, rank=card.rank, gets_reply=False))
                match rest:
                    case [TrickTaken(), Penalised(), Penalised(), *_]:
                        self._report_a_tie(
                            [each.player for each in rest if type(each) is Penalised]
                        )
                    case [TrickTaken(), Penalised(taker, points), *_]:
                        self._report(taker, points)
                    case [TrickTaken(taker)] if calls and self.is_followed and self.setting.helpful:
                        if self.taker != self.names[taker]:
                            self.corrections += 1
                            self.say(self.words("trick", taker, gets_reply=False))

    def _report(self, taker: Seat, points: int) -> None:
        plays = (event for event in reversed(self.history) if isinstance(event, Played))
        played = next(each for each in plays if each.player == taker)
        self.last = played, points
        if self.scored is None:
            self.say(self.words("last_trick", taker, rank=played.card.rank))
        elif self.setting.helpful and self._correct(self.scored):
            self.corrections += 1
            self.say(self.words("wrong_last_trick", taker, rank=played.card.rank))
        elif self.rng.random() < SAID_ANYWAY:
            self.say(self.words("last_trick", taker, rank=played.card.rank, gets_reply=False))

    def _report_a_tie(self, losers: list[Seat]) -> None:
        """Report a shared last trick, unless called cards have told the referee already."""
        plays = (event for event in reversed(self.history) if isinstance(event, Played))
        rank = next(each.card.rank for each in plays if each.player == losers[0])
        if self.setting.habit == ONE_SENTENCE:
            reply = self.utter(self.words("last_trick", losers[0], rank=rank).text)
            if reply and "referee_with_what" in reply:
                self.utter(self.words("card", rank=rank).text)
            for other in losers[1:]:
                self.utter(self.words("last_trick_too", other, rank=rank).text)

    def remember(self, reply: Reply) -> None:
        self.is_followed &= "referee_lost_count" not in reply
        self.was_scored = self.scored is not None
        self.scored = reply.get("agurk_last_trick", self.scored)
        self.taker = reply.get("agurk_trick", {}).get("player", self.taker)

    def react(self, reply: Reply) -> Detection | None:
        if self.last is None:
            return self.words("yes") if "referee_did_i_hear_right" in reply else None
        played, _ = self.last
        if "referee_new_round" in reply:
            return self.words("no" if self.was_scored else "yes")
        if (heard := reply.get("agurk_last_trick")) and (correction := self._correct(heard)):
            self.corrections += 1
            return correction
        if (heard := reply.get("doubt_is_out")) and heard["player"] != self.names[played.player]:
            return self.words("wrong_name", played.player)
        match next(reversed(reply), ""):
            case "referee_did_i_hear_right":
                return self.words("yes")
            case "referee_who_took":
                return self.words("name", played.player)
            case "referee_with_what":
                return self.words("card", rank=played.card.rank)
        return None

    def _correct(self, heard: dict[str, str]) -> Detection | None:
        assert self.last is not None
        played, points = self.last
        if heard["player"] != self.names[played.player]:
            return self.words("wrong_name", played.player)
        if heard["points"] != inflection.count_of_noun(points, "points"):
            return self.words("wrong_card", rank=played.card.rank)
        return None
