"""How many whole conversations end right, by kind.

python -m benchmarks.conversations tests/conversations/*.jsonl [--misses]
"""

from collections import Counter
from pathlib import Path

import click

from harness.conversations import cases_in, judge


@click.command(help=__doc__)
@click.argument("files", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--misses", is_flag=True, help="Also print those that end otherwise.")
def main(files: tuple[Path, ...], misses: bool) -> None:
    for file in files:
        verdicts = [(case, judge(case)) for case in cases_in(file)]
        total = Counter(case["kind"] for case, _ in verdicts)
        right = Counter(case["kind"] for case, verdict in verdicts if not verdict.missed)
        wrong = sum(verdict.is_wrong for _, verdict in verdicts)
        asked = sum(verdict.was_confirmed and not verdict.missed for _, verdict in verdicts)
        print(
            f"{file.name}: {right.total()} of {total.total()} right, {asked} of them after a «ja»;"
            f" {wrong} with a wrong score, player, rule or move"
        )
        print("  " + ", ".join(f"{kind} {right[kind]}/{count}" for kind, count in total.items()))
        for case, verdict in verdicts if misses else ():
            if verdict.missed:
                wanted = {key: case["expect"].get(key) for key in verdict.missed}
                print(f"{'!' if verdict.is_wrong else ' '} {' / '.join(case['lines'][-3:])}")
                print(f"    {wanted}: {verdict.said}")


if __name__ == "__main__":
    main()
