"""Who may use the server: whoever has its key or, if it has none, any program that is not a web page."""

import ipaddress
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp

from zoo.common.serve.endpoint import Rejected

_PRIVATE_DOMAINS = (".localhost", ".local", ".internal")  # which the public DNS does not serve


@dataclass(frozen=True)
class Admission:
    api_key: str | None = None
    host: str = "127.0.0.1"  # as the server was told to listen
    origins: Sequence[str] = ("*",)  # of the web pages that may ask, with the key

    def check(self, headers: Mapping[str, str]) -> None:
        if self.api_key is not None:
            scheme, _, key = headers.get("authorization", "").partition(" ")
            if scheme.lower() != "bearer" or not secrets.compare_digest(key.encode("latin-1"), self.api_key.encode()):
                message = "The API key is missing or wrong. Send `Authorization: Bearer KEY`."
                raise Rejected(401, message, "invalid_api_key")
        elif "origin" in headers:  # any page that the user visits can post to 127.0.0.1
            raise Rejected(403, "A web page may not use a server that has no key. Start it with --api-key.")
        elif not self._is_own_name(host := headers.get("host", "")):
            # A page that points its own name at this machine is of the same origin, and so sends no Origin.
            message = (
                f"A server that has no key is not called {host:.100}. Use its address, or start it with --api-key."
            )
            raise Rejected(403, message)

    def for_web_pages(self, app: ASGIApp) -> ASGIApp:
        """With a key, browsers are told that pages of those origins may ask. They must still send the key."""
        if self.api_key is None:
            return app
        return CORSMiddleware(
            app,
            allow_origins=self.origins,
            allow_methods=["GET", "POST"],
            allow_headers=["*"],
            allow_private_network=True,
        )

    def _is_own_name(self, host: str) -> bool:
        name = (host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]).lower()
        try:
            ipaddress.ip_address(name)
        except ValueError:
            return "." not in name or name == self.host.lower() or name.endswith(_PRIVATE_DOMAINS)
        return True
