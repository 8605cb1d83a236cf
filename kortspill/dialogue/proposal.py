"""A request that waits for other people's consent."""

from collections.abc import Sequence
from dataclasses import dataclass

from kortspill.commands.base import Command
from kortspill.dialogue.questions.kinds import Question
from kortspill.engine.players import Player, PlayerId
from kortspill.lang.nb.phrasebook import Phrase


@dataclass(frozen=True)
class Consent:
    """A required yes, from any one of `voters`."""

    voters: frozenset[PlayerId]
    #: Nothing stands in for it: neither the table page, nor a wait for someone who is gone.
    is_personal: bool = False


@dataclass(frozen=True)
class Proposal:
    #: A button carries this number, so that a tap never answers a later proposal.
    number: int
    command: Command
    #: None for a shared microphone or keyboard.
    proposer: PlayerId | None
    #: Who wants what, in a sentence.
    wish: Phrase
    #: The consents that are still lacking.
    needs: tuple[Consent, ...]
    #: The game's version and the players when it was made.
    version: int
    players: tuple[Player, ...]
    #: The questions that were open when it was made. A «ja» is to whichever was asked last.
    earlier_questions: tuple[Question, ...]
    #: For how many seconds nobody who could answer has been there. None while somebody is.
    waited_s: float | None = None
    #: It is about the next deal, so it outlasts moves, and passes then unless somebody says no.
    is_for_next_deal: bool = False
    #: Somebody other than the proposer has spoken since, and so could have said no.
    is_noticed: bool = False

    def stands(self, version: int, players: Sequence[Player]) -> bool:
        """Return whether the proposal is still open. Most lapse at a move or a new line-up."""
        if self.is_for_next_deal:
            return self.voters <= {player.id for player in players}
        return (self.version, self.players) == (version, tuple(players))

    @property
    def voters(self) -> frozenset[PlayerId]:
        return frozenset(voter for need in self.needs for voter in need.voters)

    @property
    def is_open_to_the_table(self) -> bool:
        """Whether the table page may answer the proposal."""
        return not all(need.is_personal for need in self.needs)
