from kortspill.dialogue.hosts.commentator import Commentator
from kortspill.dialogue.hosts.dealer import Dealer
from kortspill.dialogue.hosts.kit import Kit
from kortspill.dialogue.hosts.referee import Referee
from kortspill.engine.bot import Advice
from kortspill.intents import Intent, Reading
from tests.games.high_card.rules import Show, Shown


class HighCardBot:
    def choose(self, view, events, level, rng):
        return Show(view.hand[-1].rank)

    def advise(self, view, events, rng):
        return Advice(Show(view.hand[-1].rank), "highest_wins")

    def regret(self, view, events, move, rng):
        return view.hand[-1].rank - move.rank, self.advise(view, events, rng)


class HighCardDealer(Dealer):
    def move_meant(self, seat, reading):
        if reading.rank:
            return Show(reading.rank)
        if not self.forced_move:
            self.tell_options(seat)
        return self.forced_move

    def reading_of(self, decision):
        return Reading.of(Intent.PLAY, rank=decision.rank.code)

    def explain_refusal(self, seat, move, reason):
        self.room.tell(seat, "high_card_not_held", rank=move.rank)

    def narrate(self, event, action):
        if isinstance(event, Shown):
            self.room.say("high_card_shows", player=self.room.person(event.player), card=event.card)

    def prompt_person(self, seat):
        self.room.address(seat, "your_turn")

    def tell_options(self, seat):
        self.room.tell(seat, "high_card_any")

    tell_forced = tell_options


KIT = Kit(
    commentator=Commentator,
    dealer=HighCardDealer,
    bot=HighCardBot(),
    referee=Referee,
)
