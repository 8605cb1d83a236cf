from kortspill.registry import Definition
from tests.games.high_card.rules import HighCard
from tests.games.high_card.tracker import HighCardTracker
from tests.games.high_card.verbs import ShowCard

DEFINITION = Definition(game=HighCard(), verbs=(ShowCard,), tracker=HighCardTracker)
