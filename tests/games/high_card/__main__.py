"""`kortspill`, with one more game in the registry: python -m tests.games.high_card"""

from kortspill.cli import main
from kortspill.registry import GAMES

GAMES["high-card"] = "tests.games.high_card"

if __name__ == "__main__":
    main()
