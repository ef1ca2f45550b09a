"""The routes, described as OpenAPI."""

from collections.abc import Iterable
from importlib.metadata import version
from typing import Any

from demine.web.codec import Schemas
from demine.web.service import Problem, Route

_FOR_PROGRAMS = (
    *("game/open", "game/look", "game/play", "game/concede", "game/restart", "game/export"),
    *("game/hint", "analysis/read", "analysis/odds", "analysis/step", "analysis/search"),
)
_TAGS = [
    {"name": "programs", "description": "For other programs. Later releases keep these working."},
    {"name": "page", "description": "The page's own. Any release may change these."},
]


def describe_routes(routes: Iterable[Route]) -> dict[str, Any]:
    schemas = Schemas("#/components/schemas/")

    def body(shape: type) -> dict[str, Any]:
        return {"content": {"application/json": {"schema": schemas.of(shape)}}}

    def operation(route: Route) -> dict[str, Any]:
        name = route.path.removeprefix("/api/")
        return {
            "summary": name.replace("/", " ").title(),
            "description": route.handler.__doc__,
            "operationId": name.replace("/", "_").replace("-", "_"),
            "tags": ["programs" if name in _FOR_PROGRAMS else "page"],
            "requestBody": body(route.request),
            "responses": {
                "200": {"description": "Successful Response", **body(route.reply)},
                "default": {"description": "A refusal", **body(Problem)},
            },
        }

    return {
        "openapi": "3.1.0",
        "info": {"title": "demine", "version": version("demine")},
        "tags": _TAGS,
        "paths": {route.path: {"post": operation(route)} for route in routes},
        "components": {"schemas": schemas.named},
    }
