"""Requests over HTTP, with the libraries that pip uses and under pip's settings."""

import mimetypes
import os
import ssl
import warnings
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import requests
import truststore
from requests.adapters import HTTPAdapter
from unearth import Link
from unearth.auth import get_keyring_auth
from urllib3 import HTTPResponse, Retry
from urllib3.exceptions import InsecureRequestWarning

from connote import ConnoteError

_PASSING_FAULTS = (500, 502, 503, 520, 527)
"""The statuses after which pip tries again. It also waits out a `Retry-After`."""


class Connection:
    """The way to one index or file, which unearth can take as its `Fetcher`.

    The user and password in `address` go to that host and to no other.
    """

    def __init__(self, options: dict[str, str], address: str) -> None:
        try:
            self._timeout = float(options.get("timeout", 15))
            self.retries = int(options.get("retries", 5))
        except ValueError:
            raise ConnoteError("pip's timeout or retries is not a number") from None
        proxy = options.get("proxy")
        self._proxies = {"http": proxy, "https": proxy} if proxy else {}
        self._logins: dict[str, tuple[str, str]] = {}
        self._address = self._without_login(address)[0]
        retry = Retry(
            self.retries,
            status_forcelist=_PASSING_FAULTS,
            backoff_factor=0.25,
            raise_on_status=False,
        )
        session = self._session = requests.Session()
        session.cert = _existing_path(options, "client-cert")
        session.mount("file:", _Local())
        session.mount("http://", HTTPAdapter(max_retries=retry))
        session.mount("https://", _Verifying(_existing_path(options, "cert"), retry))
        for host in options.get("trusted-host", "").split():
            for end in "/:":  # A host with no port is trusted on every port.
                session.mount(f"https://{host.split('://')[-1]}{end}", _Trusting(max_retries=retry))

    def get(self, url: str, *, headers: dict[str, str] | None = None) -> requests.Response:
        """A successful response, whose body is not read yet."""
        url, host = self._without_login(url)
        response = self._request(url, host, headers)
        if response.status_code == requests.codes.unauthorized and self._ask_keyring(host):
            response.close()
            response = self._request(url, host, headers)
        if not response.ok:
            response.close()
            raise ConnoteError(f"the server said {response.status_code} {response.reason}")
        return response

    head = get

    def iter_secure_origins(self) -> list[tuple[str, str, str]]:
        """Any scheme, host and port will do, since the checksum vouches for the file."""
        return [("*", "*", "*")]

    def close(self) -> None:
        self._session.close()

    def _request(self, url: str, host: str, headers: dict[str, str] | None) -> requests.Response:
        return self._session.get(
            url,
            headers=headers,
            auth=self._logins.get(host),  # With none, requests looks in .netrc.
            proxies=dict(self._proxies),  # A session's own would give way to HTTPS_PROXY.
            timeout=self._timeout,
            stream=True,
        )

    def _without_login(self, url: str) -> tuple[str, str]:
        """The URL and its host. The login is kept for that host, and out of the libraries' logs."""
        try:
            parts = urlsplit(url)
            _ = parts.port
        except ValueError:
            raise ConnoteError("the URL is malformed (in a password, write / as %2F)") from None
        host = parts.netloc.rpartition("@")[2]
        if parts.username is not None:
            self._logins[host] = unquote(parts.username), unquote(parts.password or "")
        return parts._replace(netloc=host).geturl(), host

    def _ask_keyring(self, host: str) -> bool:
        user = self._logins[host][0] if host in self._logins else None
        names = [self._address, host] if urlsplit(self._address).netloc == host else [host]
        for name in names:
            if found := get_keyring_auth(name, user):
                self._logins[host] = found
                return True
        return False


class _Verifying(HTTPAdapter):
    """Trusts the system's certificates and pip's `cert`, beside those that requests loads."""

    def __init__(self, certificates: str | None, retry: Retry) -> None:
        self._context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        if certificates and Path(certificates).is_dir():
            self._context.load_verify_locations(capath=certificates)
        elif certificates:
            self._context.load_verify_locations(cafile=certificates)
        super().__init__(max_retries=retry)

    def build_connection_pool_key_attributes(self, *args: Any, **kwargs: Any) -> Any:
        host, pool = super().build_connection_pool_key_attributes(*args, **kwargs)
        return host, {**pool, "ssl_context": self._context}


class _Trusting(HTTPAdapter):
    """For a trusted host, whose certificate is not checked."""

    def send(self, *args: Any, **kwargs: Any) -> requests.Response:
        kwargs["verify"] = False
        with warnings.catch_warnings(action="ignore", category=InsecureRequestWarning):
            return super().send(*args, **kwargs)


class _Local(HTTPAdapter):
    """For `file:` URLs."""

    def send(self, request: requests.PreparedRequest, *_: Any, **__: Any) -> requests.Response:
        path = Link(str(request.url)).file_path
        kind = {"Content-Type": mimetypes.guess_type(path)[0] or "application/octet-stream"}
        body = HTTPResponse(path.open("rb"), kind, status=200, preload_content=False)
        return self.build_response(request, body)


def _existing_path(options: dict[str, str], name: str) -> str | None:
    path = os.path.expanduser(options.get(name, ""))  # noqa: PTH111 (Path's raises with no home)
    if path and not os.path.exists(path):  # noqa: PTH110 (Path's raises, and quotes the value)
        raise ConnoteError(f"pip's {name} names a file that doesn't exist")
    return path or None
