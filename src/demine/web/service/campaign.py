"""What a host lists in `ads.toml`."""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, StringConstraints, model_validator

from demine.web.service.routing import Message

Placement: TypeAlias = Literal["banner", "interstitial", "rewarded"]

IMAGES = ("png", "jpg", "jpeg", "webp", "gif", "svg")
VIDEOS = ("webm", "mp4")


class Creative(Message):
    """One image or video. `text` stands in for it, and `seconds` is a video's length."""

    file: str
    text: Annotated[str, StringConstraints(min_length=1, max_length=200)]
    link: Annotated[str, StringConstraints(pattern=r"^https?://\S+$")] | None = None
    seconds: Annotated[float, Field(gt=0, le=120)] | None = None

    @property
    def is_video(self) -> bool:
        return self._ending in VIDEOS

    @property
    def _ending(self) -> str:
        return self.file.rpartition(".")[2].lower()

    @model_validator(mode="after")
    def _is_media(self) -> Self:
        if self._ending not in IMAGES + VIDEOS:
            raise ValueError(f"the file must end in one of {', '.join(IMAGES + VIDEOS)}")
        if self.is_video != (self.seconds is not None):
            raise ValueError("give `seconds` for a video, and only for a video")
        return self


class Cap(Message):
    """A player sees an interstitial only when both have passed since the last one."""

    games: Annotated[int, Field(ge=1)] = 3
    minutes: Annotated[float, Field(ge=0)] = 5


class Campaign(Message):
    banner: tuple[Creative, ...] = ()
    interstitial: tuple[Creative, ...] = ()
    rewarded: tuple[Creative, ...] = ()
    cap: Cap = Cap()

    @property
    def files(self) -> set[str]:
        return {creative.file for creative in self.banner + self.interstitial + self.rewarded}

    @model_validator(mode="after")
    def _suits_placements(self) -> Self:
        if not self.files:
            raise ValueError("it lists no [[banner]], [[interstitial]] or [[rewarded]]")
        if any(creative.is_video for creative in self.banner):
            raise ValueError("a banner must be an image")
        if not all(creative.is_video for creative in self.rewarded):
            raise ValueError("a rewarded placement must be a video")
        return self
