"""What every request passes through: checks of Host and Origin, the cookie, and safety headers."""

import hashlib
import re
import secrets
from collections.abc import Collection
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from demine.web.service import Reply, refusal

COOKIE = "demine_player"
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "media-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'"
)

_COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow; each visit renews it
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
_HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"cache-control", b"no-cache"),
]


class Guard:
    """Serves only requests to `names` or to an IP address, and sets `scope["player"]`.

    A page elsewhere can point a name of its own at this machine, but not an address.
    """

    def __init__(
        self, app: ASGIApp, names: Collection[str], loopback_only: bool, pages: Collection[str]
    ) -> None:
        self._app = app
        self._names = {"localhost", *(name.lower() for name in names)}
        self._loopback_only = loopback_only
        self._pages = pages

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request = Request(scope)
        refused = self._refusal(request)
        sent = request.cookies.get(COOKIE, "")
        token = sent if _TOKEN.fullmatch(sent) else secrets.token_urlsafe(32)
        scope["player"] = player_of(token)
        headers = _HEADERS
        is_first_call = token != sent and request.method == "POST"
        if not refused and (is_first_call or scope["path"] in self._pages):
            secure = "; Secure" if scope["scheme"] == "https" else ""
            cookie = f"{COOKIE}={token}; Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax"
            # A browser withholds the cookie from another site's frames and images. Setting a new
            # one there could replace the player's own.
            if token == sent or not _is_embedded_elsewhere(request):
                headers = [*headers, (b"set-cookie", (cookie + secure).encode())]

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *headers]
            await send(message)

        await (as_response(refused) if refused else self._app)(scope, receive, send_with_headers)

    def _refusal(self, request: Request) -> Reply | None:
        host = request.headers.get("host", "").lower()
        if not self._is_ours(host):
            return refusal(
                400, "This server does not go by that name. Its host can add it as a public name."
            )
        if request.method in ("GET", "HEAD"):
            return None
        origin = request.headers.get("origin")
        is_foreign = origin is not None and origin.lower().partition("://")[2] != host
        if is_foreign or request.headers.get("sec-fetch-site") in ("cross-site", "same-site"):
            return refusal(403, "Requests from other sites are refused.")
        return None

    def _is_ours(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or ip_address(name).is_loopback or not self._loopback_only
        except ValueError:
            return False


def player_of(token: str) -> str:
    """A hash of the cookie, so that a copy of the database lets nobody in."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]


def as_response(reply: Reply) -> Response:
    return Response(reply.body, reply.status, media_type="application/json")


def _is_embedded_elsewhere(request: Request) -> bool:
    headers = request.headers
    is_foreign = headers.get("sec-fetch-site") == "cross-site"
    return is_foreign and headers.get("sec-fetch-dest") != "document"
