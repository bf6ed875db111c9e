"""Which names in the host's storage are this program's own."""

import re

from sandbox.files.storage import Storage

PROGRESS_SUFFIX = ".progress"  # of a download that holds the challenge's files
_ASIDE = r"(\.damaged-\d+)?"
_OURS = re.compile(
    rf"(settings|recent|progress|forger|forecaster|sandbox)({_ASIDE}\.json|\.lock)"
    r"|faults\.log"
    rf"|(work|on-show)/[0-9a-f]{{16}}({_ASIDE}\.json|\.[0-9a-f]{{16}}\.(npy|labels))"
    rf"|sandbox-arrays{_ASIDE}/[0-9a-f]{{16}}\.npy"
    r"|([^/]+/)?\.[0-9a-f]{12}\.saving"
)


def remove_everything(storage: Storage) -> None:
    """Whatever else has been put there stays. Raises OSError, after removing all that it can."""
    errors = []
    for name in filter(_OURS.fullmatch, storage.names("")):
        try:
            storage.remove(name)
        except OSError as error:
            errors.append(error)
    if errors:
        raise errors[0]
