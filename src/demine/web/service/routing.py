"""How a module declares the requests that it answers."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypeAlias, TypeVar, dataclass_transform, get_type_hints

from demine.board import DemineError
from demine.web.codec import Length

MAX_BODY = 64 << 10

Name: TypeAlias = Annotated[str, Length(0, 200)]
RequestId: TypeAlias = Annotated[str, Length(1, 40)]


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Message:
    """A request or a reply. Each subclass is a frozen dataclass, in a shape that `codec` knows."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, kw_only=True)(cls)


class Nothing(Message):
    """An empty object."""


class Problem(Message):
    """Why a request was refused, in words for the player."""

    error: str


class RefusedError(DemineError):
    """A refusal with an HTTP status of its own."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


Handler: TypeAlias = Callable[[Any, Any], Awaitable[Message]]
AnyHandler = TypeVar("AnyHandler", bound=Handler)


@dataclass(frozen=True, slots=True)
class Route:
    path: str
    handler: Handler
    request: type[Message]
    reply: type[Message]
    max_body: int


class Routes(list[Route]):
    def at(self, path: str, max_body: int = MAX_BODY) -> Callable[[AnyHandler], AnyHandler]:
        """Adds `async def handler(context, request) -> reply`, whose annotations are its schema."""

        def add(handler: AnyHandler) -> AnyHandler:
            hints = get_type_hints(handler)
            self.append(Route(f"/api/{path}", handler, hints["request"], hints["return"], max_body))
            return handler

        return add
