"""Fingerprints of what the weights were fitted to, so that a test can tell when they are stale."""

import hashlib
import json
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TAGGER = ROOT / "lang" / "nb" / "parser" / "tagger"
STAMPS = ROOT / "models" / "learn" / "stamps.json"


def is_current(weights: Path, evidence: object) -> bool:
    return _stamps().get(weights.name) == _fingerprint(weights, evidence)


def stamp(weights: Path, evidence: object) -> None:
    stamps = _stamps() | {weights.name: _fingerprint(weights, evidence)}
    STAMPS.write_text(json.dumps(stamps, indent=2, sort_keys=True) + "\n", encoding="utf-8")


def _fingerprint(weights: Path, evidence: object) -> str:
    stored = weights.read_bytes()
    both = [json.loads(stored) if weights.suffix == ".json" else stored.hex(), evidence]
    return hashlib.sha256(json.dumps(both, sort_keys=True).encode()).hexdigest()


def _stamps() -> dict[str, str]:
    return dict(json.loads(STAMPS.read_bytes()))
