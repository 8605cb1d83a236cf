"""What the score sheet is, apart from its talk."""

from kortspill.games.poeng.rules import Sheet
from kortspill.games.poeng.tracker import SheetTracker
from kortspill.registry import Definition

DEFINITION = Definition(game=Sheet(), verbs=(), tracker=SheetTracker)
