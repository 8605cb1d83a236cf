"""A Norwegian card table that you talk to.

`Conversation`, `Reply` and `View` are the whole public interface. The submodules may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kortspill.conversation import Conversation
    from kortspill.reply import Reply, View

__all__ = ["Conversation", "Reply", "View"]


def __getattr__(name: str) -> object:
    # On first use, so that `kortspill --help` and the speech workers start quickly.
    if name in __all__:
        return getattr(import_module("kortspill.conversation"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
