"""Storing arrays compactly, as the tagger loads them."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np


def save(file: Path, arrays: Mapping[str, Any]) -> None:
    """Save lists of text as UTF-8, and matrices as bytes with a scale for each row."""
    stored: dict[str, Any] = {}
    for key, array in arrays.items():
        if isinstance(array, list):
            stored[key] = np.frombuffer("\n".join(array).encode(), np.uint8)
        elif array.ndim > 1:
            scale = np.abs(array).max(axis=1, keepdims=True).clip(1e-9) / np.iinfo(np.int8).max
            stored[key] = np.round(array / scale).astype(np.int8)
            stored[f"{key}.scale"] = scale.astype(np.float32)
        else:
            stored[key] = array
    np.savez_compressed(file, **stored)
