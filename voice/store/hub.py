"""Downloads from the Hugging Face hub: the only code that touches the network.

`hf_hub_download` checks no hash, and starts a file afresh in a new run. So the client's `http_get`
is used, which can go on where it stopped.
"""

import contextlib
import hashlib
import logging
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from httpx2 import HTTPError
from huggingface_hub import HfApi, RepoFile, constants, get_session, hf_hub_url
from huggingface_hub.errors import HfHubHTTPError, HFValidationError
from huggingface_hub.file_download import http_get
from tqdm import tqdm

from kortspill.voice.errors import VoiceError

#: Is told the bytes that have arrived, and the bytes in all.
Progress = Callable[[int, int], None]

LARGEST_MODEL = 8 * 2**30

# An interruption loses the chunk under way, which is otherwise 10 MB.
constants.DOWNLOAD_CHUNK_SIZE = 2**16
constants.HF_HUB_DISABLE_TELEMETRY = True
logging.getLogger("huggingface_hub").setLevel(logging.ERROR)


class NotOnHub(VoiceError):
    """The hub answered, and will not give us this."""


@dataclass(frozen=True)
class File:
    repository: str
    path: PurePosixPath
    size: int
    #: Git's hash of the content, or SHA-256 for a large file.
    digest: str


def list_files(repository: str, folder: str = "") -> list[File]:
    get_session().event_hooks["request"].append(_set_timeout)
    hub = HfApi(_endpoint(), token=False)
    with _faults_of(repository):
        entries = list(hub.list_repo_tree(repository, folder or None, recursive=True))
    files = [
        File(repository, PurePosixPath(e.path), e.size, e.lfs.sha256 if e.lfs else e.blob_id)
        for e in entries
        if isinstance(e, RepoFile)
    ]
    return [file for file in files if _stays_inside(file.path) and file.digest.isalnum()]


def download(files: Sequence[File], folder: Path, progress: Progress) -> None:
    """Fill `folder` with the files, checked, keeping whatever has arrived there before."""
    total, done = sum(file.size for file in files), 0
    if total > LARGEST_MODEL:
        raise VoiceError(f"{files[0].repository} is larger than {LARGEST_MODEL >> 30} GB.")
    for file in files:
        target = folder / file.path
        target.parent.mkdir(parents=True, exist_ok=True)
        if not _is_whole(target, file):
            partial = folder / f"{file.digest}.part"
            _go_on(file, partial, done, total, progress)
            if not _is_whole(partial, file):
                partial.unlink()
                raise VoiceError(f"{file.path} arrived damaged. Fetch it again.")
            partial.replace(target)
        done += file.size
        progress(done, total)


def _go_on(file: File, partial: Path, before: int, total: int, progress: Progress) -> None:
    class Reporter(tqdm):  # type: ignore[type-arg]
        def __init__(self, **_: Any) -> None:
            super().__init__(disable=True)

        def update(self, n: float | None = 1) -> None:
            if output.tell() > file.size:
                raise VoiceError(f"{file.path} arrived damaged. Fetch it again.")
            progress(before + output.tell(), total)

    url = hf_hub_url(file.repository, str(file.path), endpoint=_endpoint())
    with partial.open("ab") as output, _faults_of(file.repository):
        if output.tell() < file.size:
            http_get(
                url, output, resume_size=output.tell(), expected_size=file.size, tqdm_class=Reporter
            )


@contextlib.contextmanager
def _faults_of(repository: str) -> Iterator[None]:
    try:
        yield
    except HfHubHTTPError as error:
        status = error.response.status_code
        kind = NotOnHub if status in (401, 403, 404) else VoiceError
        raise kind(f"Cannot fetch {repository}: the hub answers {status}.") from error
    except HTTPError as error:
        raise VoiceError(
            f"Cannot fetch {repository}: the connection to {_endpoint()} failed. "
            "What has arrived is kept; fetch again to go on."
        ) from error
    except HFValidationError as error:
        raise VoiceError(f"{repository!r} is no hub name (owner/model).") from error
    except (ValueError, KeyError, TypeError) as error:
        raise VoiceError(f"Cannot fetch {repository}: the hub's answer is garbled.") from error


def _set_timeout(request: Any) -> None:
    """The client would wait for ever for a listing."""
    patience_s = constants.HF_HUB_DOWNLOAD_TIMEOUT
    request.extensions["timeout"] = {"connect": patience_s, "read": patience_s}


def _is_whole(path: Path, file: File) -> bool:
    if not path.is_file() or path.stat().st_size != file.size:
        return False
    is_large = len(file.digest) == 64
    digest = hashlib.sha256() if is_large else hashlib.sha1(b"blob %d\0" % file.size)
    with path.open("rb") as content:
        return hashlib.file_digest(content, lambda: digest).hexdigest() == file.digest


def _stays_inside(path: PurePosixPath) -> bool:
    return not path.is_absolute() and ".." not in path.parts and not {"\\", ":"} & set(str(path))


def _endpoint() -> str:
    return os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
