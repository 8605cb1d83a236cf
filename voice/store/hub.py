"""Downloads from the Hugging Face hub: with `packages`, the only code that touches the network."""

import contextlib
import logging
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from httpx2 import HTTPError
from huggingface_hub import HfApi, RepoFile, constants, get_session
from huggingface_hub.errors import (
    HfHubHTTPError,
    HFValidationError,
    LocalEntryNotFoundError,
    OfflineModeIsEnabled,
)
from huggingface_hub.utils.tqdm import tqdm

from kortspill.voice.errors import VoiceError

LARGEST_MODEL = 8 * 2**30

#: Gets the share of a download that is done, in place of a bar on stderr.
Progress = Callable[[float], None]

# A break loses the chunk under way, which is otherwise 10 MB: a poor line would never get further.
constants.DOWNLOAD_CHUNK_SIZE = 2**16
constants.HF_HUB_DISABLE_TELEMETRY = True
# Xet writes to a folder of its own in the user's home, which a service may not have.
constants.HF_HUB_DISABLE_XET = True
logging.getLogger("huggingface_hub").setLevel(logging.ERROR)


class NotOnHub(VoiceError):
    """The hub refuses the repository, or does not have it."""


@dataclass(frozen=True)
class File:
    repository: str
    path: PurePosixPath
    size: int


def list_files(repository: str, folder: str = "") -> list[File]:
    with _hub_for(repository) as hub:
        entries = list(hub.list_repo_tree(repository, folder or None, recursive=True))
    files = [each for each in entries if isinstance(each, RepoFile)]
    return [File(repository, PurePosixPath(file.path), file.size) for file in files]


def download(files: Sequence[File], folder: Path, progress: Progress | None = None) -> None:
    """Fill `folder` with one repository's files, and check them. Those that are there are kept."""
    repository = files[0].repository
    if (size := sum(file.size for file in files)) > LARGEST_MODEL:
        raise VoiceError(f"{repository} is larger than {LARGEST_MODEL >> 30} GB.")
    with _hub_for(repository) as hub:
        done = 0
        for file in files:
            bar = _bar_for(progress, done, size) if progress else None
            hub.hf_hub_download(repository, str(file.path), local_dir=folder, tqdm_class=bar)
            done += file.size
        mismatches = hub.verify_repo_checksums(repository, local_dir=folder).mismatches
    for each in mismatches:
        (folder / each["path"]).unlink()
    if mismatches:
        raise VoiceError(f"{mismatches[0]['path']} arrived damaged. Fetch it again.")


def _bar_for(progress: Progress, done: int, size: int) -> type[tqdm]:
    class Bar(tqdm):
        def __init__(self, **options: Any) -> None:
            super().__init__(**options | {"disable": True})  # type: ignore[no-untyped-call]

        def update(self, n: float | None = 1) -> None:
            self.n += n
            progress((done + self.n) / size)

    return Bar


@contextlib.contextmanager
def _hub_for(repository: str) -> Iterator[HfApi]:
    """Open the hub's client without the user's token, and raise its faults as `VoiceError`."""
    endpoint = os.environ.get("HF_ENDPOINT", constants.ENDPOINT).rstrip("/")
    get_session().event_hooks["request"].append(_set_timeout)
    try:
        yield HfApi(endpoint, token=False)
    except OfflineModeIsEnabled as error:
        raise VoiceError(f"Cannot fetch {repository}: HF_HUB_OFFLINE is set.") from error
    except (HTTPError, LocalEntryNotFoundError) as error:
        cause = error.__cause__ if isinstance(error, LocalEntryNotFoundError) else error
        if isinstance(cause, HfHubHTTPError):
            status = cause.response.status_code
            kind = NotOnHub if status in (401, 403, 404) else VoiceError
            raise kind(f"Cannot fetch {repository}: the hub answers {status}.") from error
        raise VoiceError(
            f"Cannot fetch {repository}: the connection to {endpoint} failed. "
            "The files that have arrived are kept; fetch again to go on."
        ) from error
    except HFValidationError as error:
        raise VoiceError(f"{repository!r} is no hub name (owner/model).") from error
    except (ValueError, KeyError, TypeError) as error:
        raise VoiceError(f"Cannot fetch {repository}: the hub's answer is garbled.") from error


def _set_timeout(request: Any) -> None:
    """Give a request a timeout: the client would wait for ever for a listing."""
    patience_s = constants.HF_HUB_DOWNLOAD_TIMEOUT
    request.extensions["timeout"] = {"connect": patience_s, "read": patience_s}
