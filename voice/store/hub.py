"""Downloads from the Hugging Face hub: the only code that touches the network.

The hub's own client starts a file afresh after an interruption. This goes on where it stopped.
"""

import contextlib
import hashlib
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from urllib.parse import quote

import requests

from kortspill.voice.errors import VoiceError

#: Is told the bytes that have arrived, and the bytes in all.
Progress = Callable[[int, int], None]

LARGEST_MODEL = 8 * 2**30
_TIMEOUT_S = 60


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
    url = f"{_endpoint()}/api/models/{repository}/tree/main/{folder}".rstrip("/")
    with _get(f"{url}?recursive=true", repository) as response:
        try:
            files = [
                File(repository, PurePosixPath(e["path"]), int(e["size"]), e.get("lfs", e)["oid"])
                for e in response.json()
                if e["type"] == "file"
            ]
        except (ValueError, KeyError, TypeError) as error:
            raise VoiceError(f"Cannot fetch {repository}: the hub's answer is garbled.") from error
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
            for size in _go_on(file, partial):
                progress(done + size, total)
            if not _is_whole(partial, file):
                partial.unlink()
                raise VoiceError(f"{file.path} arrived damaged. Fetch it again.")
            partial.replace(target)
        done += file.size
        progress(done, total)


def _go_on(file: File, partial: Path) -> Iterator[int]:
    url = f"{_endpoint()}/{file.repository}/resolve/main/{quote(str(file.path))}"
    with partial.open("ab") as output:
        if output.tell() >= file.size:
            return
        with _get(url, file.repository, start=output.tell()) as response:
            if response.status_code != requests.codes.partial_content:
                output.seek(0)
                output.truncate()
            for chunk in response.iter_content(2**16):
                output.write(chunk)
                yield output.tell()
                if output.tell() > file.size:
                    return


@contextlib.contextmanager
def _get(url: str, repository: str, start: int = 0) -> Iterator[requests.Response]:
    headers = {"Range": f"bytes={start}-", "Accept-Encoding": "identity"} if start else {}
    try:
        with requests.get(url, headers=headers, stream=True, timeout=_TIMEOUT_S) as response:
            if not response.ok:
                kind = NotOnHub if response.status_code in (401, 403, 404) else VoiceError
                raise kind(f"Cannot fetch {repository}: the hub answers {response.status_code}.")
            yield response
    except requests.RequestException as error:
        raise VoiceError(
            f"Cannot fetch {repository}: the connection to {_endpoint()} failed. "
            "What has arrived is kept; fetch again to go on."
        ) from error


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
