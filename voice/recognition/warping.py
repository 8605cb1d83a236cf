"""Dynamic time warping: finds templates in an utterance, at whatever tempo they are said."""

from collections.abc import Sequence

import numpy as np

from kortspill.models.nb import tuning
from kortspill.voice.recognition.network import Matrix


class Templates:
    """Runs of frames, each frame of unit length."""

    def __init__(self, templates: Sequence[Matrix]) -> None:
        self.lengths = np.array([len(each) for each in templates])
        self._frames = np.zeros((self.lengths.max(), len(templates), templates[0].shape[1]), "f4")
        for number, template in enumerate(templates):
            self._frames[: len(template), number] = template

    def distances(self, utterance: Matrix) -> Matrix:
        """Return the least mean cosine distance, by template and by the frame at which it ends."""
        found = np.empty((len(self.lengths), len(utterance)), np.float32)
        total = np.zeros_like(found)
        for length, frames in enumerate(self._frames, 1):
            # Each frame of a template moves on by one of the utterance's, or at a cost by 0 or 2.
            best = total + tuning.TEMPO_COST
            best[:, 2:] = np.minimum(best[:, 2:], best[:, :-2])
            best[:, 1:] = np.minimum(best[:, 1:], total[:, :-1])
            total = best + 1 - frames @ utterance.T
            ends = self.lengths == length
            found[ends] = total[ends] / length
        return found
