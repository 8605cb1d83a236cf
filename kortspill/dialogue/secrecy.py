"""Which hands may be shown to the whole room. One that has been a secret stays so for its deal."""

from dataclasses import dataclass, field

from kortspill.engine.events import Seat
from kortspill.engine.players import PlayerId


@dataclass
class Secrecy:
    #: The table plays with open hands, as far as `secret_until` allows.
    open_hands: bool = False
    #: For each seat, the last round of this game in which its hand was a secret.
    secret_until: dict[Seat, int] = field(default_factory=dict)
    #: Open hands were asked for too late for this deal, and are announced at the next.
    opens_at_next_deal: bool = False
    #: The people who get a child's seat at the next deal.
    children_at_next_deal: frozenset[PlayerId] = frozenset()

    def is_secret(self, seat: Seat, round: int) -> bool:
        return round <= self.secret_until.get(seat, -1)

    def keep(self, seat: Seat, round: int) -> None:
        """Note that the seat's hand is a secret in that round."""
        self.secret_until[seat] = max(round, self.secret_until.get(seat, round))

    def reveal(self, seat: Seat) -> None:
        self.secret_until.pop(seat, None)
