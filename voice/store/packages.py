"""Installs the Python packages that a kind of model needs, beside the running program."""

import importlib
import shutil
import subprocess
import sys
import tempfile
from importlib import metadata
from importlib.util import find_spec

from kortspill.voice.errors import VoiceError
from kortspill.voice.store.models import Kind, staging_folder


def install(kind: Kind) -> None:
    """Install the extra of this name, from wheels. No package that is there already is changed."""
    folder = staging_folder()
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "pins.txt").write_text("\n".join(_pins()), "utf-8")
    with tempfile.TemporaryFile() as log:
        # With a session and a log file of its own, it ends its work even if the game is left.
        status = subprocess.Popen(
            [*_installer(), "--only-binary=:all:", "--constraint=pins.txt", *requirements(kind)],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=log,
            start_new_session=True,
        ).wait()
        log.seek(0)
        complaints = log.read().decode(errors="replace").splitlines()
    importlib.invalidate_caches()
    if status or not kind.is_installed:
        cause = next((each for each in complaints if each.lower().startswith("error")), "")
        raise VoiceError(f"Cannot install {kind.title()}'s packages. {cause[:300]}".strip())


def requirements(kind: Kind) -> list[str]:
    """List an extra's packages. Asking for `kortspill[extra]` could fetch a stranger's project."""
    listed = (each.partition(";") for each in metadata.requires("kortspill") or ())
    return [package for package, _, marker in listed if f'extra == "{kind}"' in marker]


def _pins() -> list[str]:
    """Pin what is installed, since a library that has been imported must not change under us."""
    names = {each.name for each in metadata.distributions() if each.name}
    return [f"{name}=={metadata.version(name)}" for name in sorted(names)]


def _installer() -> list[str]:
    if find_spec("pip"):
        return [sys.executable, "-m", "pip", "install", "--no-input", "--retries=1"]
    if uv := shutil.which("uv"):  # Its environments have no pip.
        return [uv, "pip", "install", "--python", sys.executable]
    raise VoiceError("Cannot install packages: found neither pip nor uv.")
