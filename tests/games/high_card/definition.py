from kortspill.engine.tracker import Scorekeeper
from kortspill.registry import Definition
from tests.games.high_card.rules import HighCard

DEFINITION = Definition(game=HighCard(), tracker=Scorekeeper)
