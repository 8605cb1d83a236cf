from kortspill.dialogue.hosts.commentator import Commentator
from kortspill.dialogue.hosts.dealer import Dealer
from kortspill.dialogue.hosts.kit import Kit
from kortspill.dialogue.hosts.referee import Referee
from kortspill.engine.bot import Advice
from kortspill.lang.nb.phrasebook import Phrase
from tests.games.high_card.rules import Show, Shown
from tests.games.high_card.verbs import Manner, ShowCard


class HighCardBot:
    def choose(self, view, events, level, rng):
        return Show(view.hand[-1].rank)

    def advise(self, view, events, rng):
        return Advice(Show(view.hand[-1].rank), "highest_wins")

    def regret(self, view, events, move, rng):
        return view.hand[-1].rank - move.rank, self.advise(view, events, rng)


class HighCardDealer(Dealer):
    def move_meant(self, seat, command):
        if isinstance(command, ShowCard) and command.rank:
            return Show(command.rank, command.manner or Manner.PROUDLY)
        if not self.forced_move:
            self.tell_options(seat)
        return self.forced_move

    def verb_for(self, move):
        return ShowCard(rank=move.rank, manner=move.manner)

    def sentence_for(self, move):
        return Phrase(f"high_card_say_{move.manner}", {"rank": move.rank})

    def explain_refusal(self, seat, move, reason):
        self.turn.tell(seat, "high_card_not_held", rank=move.rank)

    def narrate(self, event, action):
        if isinstance(event, Shown):
            player = self.turn.person(event.player)
            self.turn.say(f"high_card_shows_{event.manner}", player=player, card=event.card)

    def prompt_person(self, seat):
        self.turn.address(seat, "your_turn")

    def tell_options(self, seat):
        self.turn.tell(seat, "high_card_any")

    tell_forced = tell_options


KIT = Kit(
    commentator=Commentator,
    dealer=HighCardDealer,
    bot=HighCardBot(),
    referee=Referee,
)
