"""Refereeing Agurk: one sentence a round is enough, and called cards are followed."""

from collections.abc import Mapping
from dataclasses import replace

from kortspill.commands.base import Command, CommonSlot, Verb
from kortspill.commands.common import Tell
from kortspill.commands.scores import Points
from kortspill.dialogue.forms import Blank, Form
from kortspill.dialogue.hosts.referee import Referee, Said, topic_of
from kortspill.dialogue.public_state import Offer
from kortspill.dialogue.questions.asking import ask
from kortspill.dialogue.questions.kinds import NEVER_MIND, Missing, YesOrNo
from kortspill.engine.cards import Rank
from kortspill.engine.events import Event, Seat
from kortspill.engine.ledger import Entry, Noted
from kortspill.engine.marks import Correction, Mark, marks_in
from kortspill.engine.notes import Adjustment, Amendment, Holds, Note
from kortspill.games.agurk.commentator import announce_penalty
from kortspill.games.agurk.moves import LostLife, Penalised, Played, TrickTaken, WentOut
from kortspill.games.agurk.referee.notes import CalledCard, DoubtReason, LastTrick, TookTrick
from kortspill.games.agurk.referee.tracker import AgurkTracker
from kortspill.games.agurk.verbs import AgurkTopic, PlayRank
from kortspill.lang.nb.phrasebook import Phrase


class AgurkReferee(Referee[AgurkTracker]):
    own_topics = (*Referee.own_topics, AgurkTopic.LAST_TRICK, AgurkTopic.ALSO)

    def said_in(self, verb: Verb) -> Said:
        """Return the verb's slots. In the last trick, a number of points is also a rank."""
        said = super().said_in(verb)
        as_rank = next((rank for rank in Rank if rank == said.count), None)
        return (
            replace(said, rank=said.rank or as_rank)
            if topic_of(verb) == AgurkTopic.LAST_TRICK
            else said
        )

    def follow(self, verb: Verb, said: Said) -> None:
        board = self.tracker.board
        match topic_of(verb):
            case AgurkTopic.LAST_TRICK:
                self._last_trick(verb, said)
            case AgurkTopic.ALSO:
                self._also(verb, said)
            case AgurkTopic.TRICK if said.player is not None:
                if board.is_last_trick and board.trick:
                    self._last_trick(_as_last_trick(verb), said)
                elif not self.tracker.is_fresh:
                    self.note(TookTrick(said.player))
            case Tell.Topic.ROUND_END if not board.over:
                self._last_trick(Tell(topic=AgurkTopic.LAST_TRICK), Said())
            case AgurkTopic.OUT if said.player in (*board.out, *self._just_lost_a_life()):
                self.turn.say("referee_agrees")
            case AgurkTopic.OUT if said.player is not None:
                self._ask_for_points(said.player)
            case Tell.Topic.CARDS if said.player is not None and said.count and not board.over:
                self.note(Holds(said.player, said.count))
            case None if verb.corrects and (said.rank or said.player is not None):
                self.mend_as(verb)
            case None if board.turn is not None and not self.tracker.has_lost_track:
                if said.rank:
                    player = board.turn if said.player is None else said.player
                    self.note(CalledCard(player, said.rank))
                elif isinstance(verb, PlayRank) and verb.pick and not self.tracker.is_fresh:
                    ask(
                        self.turn, Missing(replace(verb, pick=None), CommonSlot.RANK), "agurk_which"
                    )

    def _last_trick(self, verb: Verb, said: Said) -> None:
        turn, losers = self.turn, self._losers(verb, said)
        if verb.corrects and self._latest_last_trick() and (losers or said.rank):
            self._mend_last_trick(losers, said.rank)
        elif said.player is None:
            ask(turn, Missing(verb, CommonSlot.PLAYER), "referee_who_took")
        elif said.rank is None:
            ask(turn, Missing(verb, CommonSlot.RANK), "referee_with_what")
        else:
            self._score(LastTrick(losers, said.rank))

    def _losers(self, verb: Verb, said: Said) -> tuple[Seat, ...]:
        """Return the losers. «Kari og Åse tok siste med konge» names both only by `tie=all`."""
        also = verb.also if isinstance(verb, Tell) and self.tracker.board.rules.tie == "all" else ()
        others = map(self.turn.seats.seat_of, also)
        return tuple(seat for seat in dict.fromkeys([*others, said.player]) if seat is not None)

    def _also(self, verb: Verb, said: Said) -> None:
        """Add a player who shares the last trick: «Åse hadde også konge»."""
        if self.tracker.board.rules.tie != "all":
            self.turn.say("referee_only_the_last")
        elif said.player is None:
            ask(self.turn, Missing(verb, CommonSlot.PLAYER), "referee_whose")
        elif latest := self._latest_last_trick():
            self._mend_last_trick((*latest[1].players, *self._losers(verb, said)), None)
        else:
            self._last_trick(_as_last_trick(verb), said)

    def _latest_last_trick(self) -> tuple[int, LastTrick] | None:
        found = ((back, _last_trick_of(noted)) for back, noted in self.ledger.backwards())
        return next(((back, trick) for back, trick in found if trick), None)

    def _mend_last_trick(self, losers: tuple[Seat, ...], rank: Rank | None) -> None:
        """Replace the latest last trick's losers, its card, or both."""
        if latest := self._latest_last_trick():
            back, heard = latest
            mended = LastTrick(tuple(dict.fromkeys(losers or heard.players)), rank or heard.rank)
            self.amend((Amendment(back, mended),))

    def take_points(self, topic: Points.Topic, numbers: Mapping[Seat, int]) -> None:
        """Take a round's points as its last trick, if a card can be worth them."""
        losers = {seat: points for seat, points in numbers.items() if points}
        worth = set(losers.values())
        rank = self._rank_worth(worth.pop()) if len(worth) == 1 else None
        if topic is Points.Topic.ROUND and rank:
            self._score(LastTrick(tuple(losers), rank))
        else:
            super().take_points(topic, numbers)

    def _rank_worth(self, points: int | None) -> Rank | None:
        rules = self.tracker.board.rules
        return next((rank for rank in Rank if rules.last_trick_value(rank) == points), None)

    def as_meant(self, correction: Correction) -> Correction:
        """Take points as the card that is worth them, and of several numbers those that score."""
        scoring = {seat: points for seat, points in correction.numbers.items() if points}
        if len(scoring) == 1:
            ((player, count),) = scoring.items()
            correction = replace(correction, player=player, count=count, numbers={})
        return replace(correction, rank=correction.rank or self._rank_worth(correction.count))

    def summary(self, noted: Noted) -> Note:
        return _last_trick_of(noted) or noted.note

    def mend(self, correction: Correction) -> None:
        """Mend the card or trick that was just called, or else the sheet."""
        meant, player = self.as_meant(correction), correction.player
        back, noted = self.ledger.latest(LastTrick, CalledCard, TookTrick) or (0, None)
        is_about_play = (
            not (meant.round or meant.strike or meant.numbers) and meant.says_what_is_right
        )
        if own := self._earlier_trick_that_may_be_meant(meant):
            self._ask_which_round(meant, own)
        elif not (is_about_play and noted) or _last_trick_of(noted):
            super().mend(correction)
        elif isinstance(call := noted.note, CalledCard) and (
            meant.wrong_rank in (None, call.rank)
            and meant.wrong_player in (None, call.player)
            and (meant.rank or not noted.led_to(TrickTaken))
        ):
            seat = call.player if player is None else player
            self.note(Amendment(back, CalledCard(seat, meant.rank or call.rank)))
        elif meant.points_back or player is None:
            super().mend(correction)
        else:
            self.note(TookTrick(player))

    def _earlier_trick_that_may_be_meant(self, meant: Correction) -> Mark | None:
        """Return the player's own last trick, if the latest has neither that player nor card."""
        tricks = [mark for mark in marks_in(self.ledger, self.summary) if mark.round]
        latest = [mark for mark in tricks if mark.round == tricks[0].round]
        if meant.points_back or meant.strike or not (meant.rank and self.tracker.is_fresh):
            return None
        if any(meant.player == mark.player or meant.rank == mark.rank for mark in latest):
            return None
        return next((mark for mark in tricks if mark.player == meant.player), None)

    def _ask_which_round(self, meant: Correction, own: Mark) -> None:
        question = YesOrNo(
            lambda yes: self.at(yes).mend(replace(meant, round=own.round, wrong_player=own.player)),
            lambda no: self.at(no).mend(replace(meant, round=-1)),
        )
        player = self.turn.person(own.player)
        ask(self.turn, question, "referee_that_round", round=own.round, player=player)

    @property
    def fair_start(self) -> int:
        """The highest score of those who are still in, as after a lost life."""
        board = self.tracker.board
        return max(board.scores[seat] for seat in board.still_in)

    def _just_lost_a_life(self) -> list[Seat]:
        _, noted = next(self.ledger.backwards(), (0, None))
        events = noted.events if noted else ()
        return [event.player for event in events if isinstance(event, LostLife)]

    def _score(self, reported: LastTrick) -> None:
        """Score a reported last trick, whose round may just have been scored from its calls."""
        turn, board = self.turn, self.tracker.board
        _, noted = next(self.ledger.backwards(), (0, None))
        called = noted and isinstance(noted.note, CalledCard) and _last_trick_of(noted)
        has_an_outsider = not board.out.isdisjoint(reported.players)
        if called and called.rank == reported.rank and set(reported.players) <= set(called.players):
            self.ledger.write(Amendment(0, called))
            turn.say("referee_agrees")
        elif called and (board.over or has_an_outsider):
            self.note(Amendment(0, reported))
        elif board.over and not has_an_outsider:
            turn.say("game_is_over")
        else:
            self.note(reported)
            if called and not turn.question:
                question = YesOrNo(NEVER_MIND, lambda no: self.at(no)._take_as_same_round(reported))
                ask(turn, question, "referee_new_round")

    def _take_as_same_round(self, reported: LastTrick) -> None:
        self.ledger.undo()
        self._mend_last_trick(reported.players, reported.rank)

    def _ask_for_points(self, seat: Seat) -> None:
        player = self.turn.person(seat)
        score = Tell(topic=Tell.Topic.SCORE, player=player.name)
        ask(self.turn, Missing(score, CommonSlot.COUNT), "referee_how_many_points", player=player)

    def read_back(self, noted: Noted) -> None:
        super().read_back(noted)
        if isinstance(noted.note, Adjustment):
            for event in noted.events:
                if isinstance(event, LostLife):
                    self.narrate(event, noted)
        if isinstance(noted.note, CalledCard) and not noted.events:
            self.turn.say("referee_lost_count")

    def narrate(self, event: Event, noted: Noted) -> None:
        turn = self.turn
        match event:
            case Played(player, card):
                turn.show("referee_called", player=turn.person(player), rank=card.rank)
            case TrickTaken(player) if not noted.led_to(Penalised):
                turn.say("agurk_trick", player=turn.person(player))
            case Penalised() | LostLife() | WentOut():
                announce_penalty(turn, event, noted.events, noted.before)

    def follow_up(self, entry: Entry) -> None:
        doubt = entry.noted[-1].doubt if entry.noted else None
        if doubt and doubt.why is DoubtReason.IS_OUT and doubt.player is not None:
            self._ask_for_points(doubt.player)
        else:
            super().follow_up(entry)

    def say_set_up(self) -> None:
        super().say_set_up()
        self._mention_ties()

    def say_help(self) -> None:
        super().say_help()
        self._mention_ties()

    def _mention_ties(self) -> None:
        if self.tracker.board.rules.tie == "all":
            self.turn.say("referee_mention_ties", name=self.turn.seats.name_of(0))

    def prompt(self) -> None:
        if self.tracker.has_lost_track:
            self.turn.say("referee_tell_last_trick")
        else:
            self.announce_turn("referee_begins" if self.tracker.is_fresh else "referee_turn")

    def moves(self, seat: Seat) -> list[Offer]:
        if self.tracker.has_lost_track and seat not in self.tracker.board.out:
            took = Tell(topic=AgurkTopic.LAST_TRICK, player=self.turn.seats.name_of(seat))
            return [
                Offer(replace(took, rank=rank), Phrase("referee_say_last_trick", {"rank": rank}))
                for rank in Rank
            ]
        ranks = Rank if seat == self.tracker.board.turn else ()
        return [Offer(PlayRank(rank=rank), Phrase("move_agurk", {"rank": rank})) for rank in ranks]

    def forms(self) -> list[Form]:
        board, forms = self.tracker.board, []
        if not board.over:
            who = self.blank_for(Phrase("referee_who_took"), board.present)
            blanks = (who, Blank.for_rank(Phrase("referee_with_what")))
            took = Tell(topic=AgurkTopic.LAST_TRICK)
            forms.append(Form(took, Phrase("referee_form_last_trick"), blanks))
        if board.rules.tie == "all" and self._latest_last_trick():
            who = self.blank_for(Phrase("referee_who_else"), board.seats)
            forms.append(Form(Tell(topic=AgurkTopic.ALSO), Phrase("referee_form_also"), (who,)))
        return [*forms, *super().forms()]

    def expected(self) -> list[Command]:
        return [*(PlayRank(rank=rank) for rank in Rank), Tell()]


def _as_last_trick(report: Verb) -> Tell:
    return replace(Tell().updated_by(report), topic=AgurkTopic.LAST_TRICK)


def _last_trick_of(noted: Noted) -> LastTrick | None:
    """Return the last trick that a note reported, or that its called card ended."""
    if isinstance(noted.note, LastTrick):
        return noted.note
    if not (penalties := [event for event in noted.events if isinstance(event, Penalised)]):
        return None
    points = penalties[0].points
    rank = Rank(points) if points >= Rank.TWO else Rank.ACE
    return LastTrick(tuple(penalty.player for penalty in penalties), rank)
