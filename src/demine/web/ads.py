"""Reads a host's folder of sponsors."""

import tomllib
from pathlib import Path
from typing import NamedTuple

from demine.board import MalformedError
from demine.formats.boards import decode
from demine.web import codec
from demine.web.service import Campaign

LIST_NAME = "ads.toml"

_MAX_LIST_BYTES = 64 << 10


class Ads(NamedTuple):
    """`files` are the only ones that are served, by the names that the list gives them."""

    campaign: Campaign
    files: dict[str, Path]


def read_ads(folder: Path) -> Ads:
    path = folder / LIST_NAME
    try:
        with path.open("rb") as file:
            data = file.read(_MAX_LIST_BYTES + 1)
        if len(data) > _MAX_LIST_BYTES:
            raise ValueError(f"it is larger than the limit of {_MAX_LIST_BYTES >> 10} KiB")
        campaign = codec.load(Campaign, tomllib.loads(decode(data)))
        return Ads(campaign, {name: _find(folder, name) for name in campaign.files})
    except (OSError, ValueError, RecursionError) as error:
        cause = getattr(error, "strerror", None) or str(error)
    raise MalformedError(f"Cannot use {path}: {cause}.")


def _find(folder: Path, name: str) -> Path:
    path = (folder / name).resolve()
    if not (path.is_relative_to(folder.resolve()) and path.is_file()):
        raise ValueError(f"{name!r} is not a file in that folder")
    return path
