"""The routes, described as OpenAPI."""

from collections.abc import Iterable
from importlib.metadata import version
from typing import Any

from demine.web.codec import Schemas
from demine.web.service import Problem, Route


def describe_routes(routes: Iterable[Route]) -> dict[str, Any]:
    schemas = Schemas("#/components/schemas/")

    def body(shape: type) -> dict[str, Any]:
        return {"content": {"application/json": {"schema": schemas.of(shape)}}}

    def operation(route: Route) -> dict[str, Any]:
        words = route.path.removeprefix("/api/").replace("/", " ")
        name = words.replace(" ", "_").replace("-", "_")
        return {
            "summary": words.title(),
            "description": route.handler.__doc__,
            "operationId": f"{name}_api_{name}_post",  # generated clients are named after it
            "requestBody": body(route.request),
            "responses": {
                "200": {"description": "Successful Response", **body(route.reply)},
                "default": {"description": "A refusal", **body(Problem)},
            },
        }

    return {
        "openapi": "3.1.0",
        "info": {"title": "demine", "version": version("demine")},
        "paths": {route.path: {"post": operation(route)} for route in routes},
        "components": {"schemas": schemas.named},
    }
