"""Legal play that tries to keep a game from ending."""

from kortspill.games.agurk.moves import Play as AgurkPlay
from kortspill.games.hopp_i_havet.moves import Ask
from kortspill.games.vri_atter.moves import Play


def spin_out(moves, view, rng):
    match moves[0]:
        case Ask():
            return moves[0]  # The same question for as long as it is allowed.
        case AgurkPlay():
            return moves[-1]  # A low card in the last trick scores least.
    # Never go out, and never let the stock run dry while a card can be played.
    plays = [move for move in moves if isinstance(move, Play)]
    may_play = len(view.hand) > 2 or not getattr(view.board, "drawable", True)
    return rng.choice(plays) if plays and may_play else moves[-1]
