"""`kortspill`, saying on stderr whenever one of its processes loads an ear or a voice."""

import sys

from kortspill.cli import main
from kortspill.hearing.ear import Ear
from kortspill.voice.synthesis.synthesiser import Synthesiser


def announce(kind):
    load = kind.__init__

    def load_aloud(self, *arguments, **options):
        print(f"Loading {kind.__name__}", file=sys.stderr, flush=True)
        load(self, *arguments, **options)

    kind.__init__ = load_aloud


# A worker process imports this module too.
announce(Ear)
announce(Synthesiser)

if __name__ == "__main__":
    main()
