"""Downloads under each of pip's and uv's settings, from servers on loopback."""

import base64
import hashlib
import json
import logging
import os
import shutil
import ssl
import subprocess
import threading
import traceback
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
import trustme

from connote import ConnoteError
from connote.data import Resource, fetch
from connote_downloads import connection

CONTENT = b"good\t1\n" * 50_000
SDIST = "words-1.0.tar.gz"
WORDS = Resource(
    name="Words",
    filename=SDIST,
    origin="Words==1.0",
    checksum=f"sha256:{hashlib.sha256(CONTENT).hexdigest()}",
    licence="CC0",
)
AUTHORITY = trustme.CA()


class Index(BaseHTTPRequestHandler):
    """It also serves as a proxy to itself. `server.faults` spoil the next requests for a file."""

    def do_GET(self):
        server, path = self.server, urlsplit(self.path).path
        login = base64.b64decode(self.headers.get("Authorization", "")[6:]).decode()
        server.seen.append((self.path, login, self.headers.get("Range")))
        if server.login and login != server.login:
            self.answer(401)
        elif path == "/simple/words/":
            page = json.dumps({"files": [{"url": server.link}]}).encode()
            self.answer(200, page, {"Content-Type": "application/vnd.pypi.simple.v1+json"})
        elif path == f"/{SDIST}":
            self.send_file(server.faults.pop(0) if server.faults else None)
        else:
            self.answer(404)

    def send_file(self, fault):
        if fault == "busy":
            self.answer(503, headers={"Retry-After": "0"})
        elif fault == "stall":
            self.rfile.read()  # until the client hangs up
        elif fault == "cut":
            self.answer(200, CONTENT[:100_000], {"Content-Length": len(CONTENT)})
        elif "Range" in self.headers and fault != "no ranges":
            self.answer(206, CONTENT[int(self.headers["Range"][6:-1]) :])
        else:
            self.answer(200, CONTENT, {"Content-Encoding": "gzip"})

    def answer(self, status, body=b"", headers=()):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **dict(headers)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def serve(monkeypatch):
    def start(*, tls=False, client_cert=False, login="", faults=(), link=f"/{SDIST}"):
        server = stack.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Index))
        server.seen, server.login, server.faults, server.link = [], login, list(faults), link
        server.host = f"127.0.0.1:{server.server_port}"
        server.index = f"{'https' if tls else 'http'}://{server.host}/simple"
        if tls:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            AUTHORITY.issue_cert("127.0.0.1").configure_cert(context)
            AUTHORITY.configure_trust(context)
            context.verify_mode = ssl.CERT_REQUIRED if client_cert else ssl.CERT_NONE
            server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        stack.callback(server.shutdown)
        monkeypatch.setenv("PIP_INDEX_URL", server.index)
        return server

    with ExitStack() as stack:
        yield start


def downloads():
    return fetch(WORDS).read_bytes() == CONTENT


@pytest.mark.filterwarnings("error::urllib3.exceptions.InsecureRequestWarning")
@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("PIP_CERT", "~/authority.pem"),
        ("REQUESTS_CA_BUNDLE", "{home}/authority.pem"),
        ("CURL_CA_BUNDLE", "{home}/authority.pem"),
        ("PIP_TRUSTED_HOST", "localhost 127.0.0.1"),
        ("PIP_TRUSTED_HOST", "{host}"),
        ("UV_INSECURE_HOST", "https://{host}"),
    ],
)
def test_an_unknown_certificate_needs_a_setting(serve, tmp_path, monkeypatch, variable, value):
    server = serve(tls=True)
    monkeypatch.setenv("PIP_TRUSTED_HOST", "127.0.0.10")
    with pytest.raises(ConnoteError, match=r"(?i)certificate"):
        fetch(WORDS)
    monkeypatch.delenv("PIP_TRUSTED_HOST")
    AUTHORITY.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv(variable, value.format(home=tmp_path, host=server.host))
    assert downloads()


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl names the files of such a folder")
def test_a_folder_of_certificates(serve, tmp_path, monkeypatch):
    serve(tls=True)
    AUTHORITY.cert_pem.write_to_path(tmp_path / "authority.pem")
    subprocess.run(["openssl", "rehash", tmp_path], check=True)
    monkeypatch.setenv("PIP_CERT", str(tmp_path))
    assert downloads()


def test_a_client_certificate(serve, tmp_path, monkeypatch):
    serve(tls=True, client_cert=True)
    AUTHORITY.cert_pem.write_to_path(tmp_path / "authority.pem")
    AUTHORITY.issue_cert("me").private_key_and_cert_chain_pem.write_to_path(tmp_path / "me.pem")
    monkeypatch.setenv("PIP_CERT", "~/authority.pem")
    monkeypatch.setenv("PIP_CLIENT_CERT", "~/me.pem")
    assert downloads()


def test_pips_proxy_overrules_the_environments(serve, monkeypatch):
    proxy, index = serve(), serve()
    monkeypatch.setenv("HTTP_PROXY", f"http://{index.host}")
    monkeypatch.setenv("PIP_PROXY", f"http://{proxy.host}")
    assert downloads()
    assert (proxy.seen[0][0], index.seen) == (f"{index.index}/words/", [])


@pytest.mark.parametrize("faults", [["busy"], ["stall"], ["cut"], ["cut", "no ranges"]])
def test_a_passing_fault(serve, monkeypatch, faults):
    monkeypatch.setenv("PIP_DEFAULT_TIMEOUT", "0.5")
    server = serve(faults=faults)
    assert downloads()
    assert bool(server.seen[-1][2]) == ("cut" in faults)


@pytest.mark.parametrize(("fault", "reason"), [("busy", "503"), ("stall", "pip's timeout")])
def test_a_lasting_fault(serve, monkeypatch, fault, reason):
    monkeypatch.setenv("PIP_TIMEOUT", "0.2")
    serve(faults=[fault] * 2)
    with pytest.raises(ConnoteError, match=reason):
        fetch(WORDS)


@pytest.mark.parametrize("variable", ["PIP_EXTRA_INDEX_URL", "UV_INDEX_URL", "UV_DEFAULT_INDEX"])
def test_the_next_index_is_asked(serve, monkeypatch, variable):
    monkeypatch.setenv(variable, serve().index)
    serve(link="/other-1.0.tar.gz")
    assert downloads()


@pytest.mark.parametrize("variable", ["PIP_FIND_LINKS", "PIP_INDEX_URL"])
@pytest.mark.parametrize("prefix", ["", "file://"])
def test_a_folder_in_place_of_an_index(tmp_path, monkeypatch, variable, prefix):
    (tmp_path / SDIST).write_bytes(CONTENT)
    (tmp_path / "words").mkdir()
    (tmp_path / "words" / "index.html").write_text(f'<a href="../{SDIST}#sha256=0">1</a>')
    monkeypatch.setenv("PIP_NO_INDEX", "yes" if variable == "PIP_FIND_LINKS" else "no")
    monkeypatch.setenv(variable, f"{prefix}{tmp_path}")
    assert downloads()


@pytest.mark.parametrize("kept_in", ["url", "netrc", "keyring", "uv"])
def test_a_password(serve, tmp_path, monkeypatch, caplog, kept_in):
    caplog.set_level(logging.DEBUG)
    server = serve(login="me:s3/cret")
    if kept_in == "url":
        monkeypatch.setenv("PIP_INDEX_URL", server.index.replace("//", "//me:s3%2Fcret@"))
    elif kept_in == "netrc":
        (tmp_path / ".netrc").write_text("machine 127.0.0.1 login me password s3/cret\n")
    elif kept_in == "keyring":
        keyring = {server.host: ("me", "s3/cret")}
        monkeypatch.setattr(connection, "get_keyring_auth", keyring.get)
    else:
        monkeypatch.setenv("UV_INDEX", f"my-index={server.index}")
        monkeypatch.setenv("UV_INDEX_MY_INDEX_USERNAME", "me")
        monkeypatch.setenv("UV_INDEX_MY_INDEX_PASSWORD", "s3/cret")
    assert downloads()
    assert "cret" not in caplog.text


def test_a_password_goes_to_no_other_host(serve, monkeypatch):
    files = serve()
    index = serve(login="me:secret", link=f"http://{files.host}/{SDIST}")
    monkeypatch.setenv("PIP_INDEX_URL", index.index.replace("//", "//me:secret@"))
    assert downloads()
    assert files.seen == [(f"/{SDIST}", "", None)]


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ("index-url = http://me:secret@{host}/simple", "pip.conf is malformed"),
        ("[global]\nindex-url http//me;secret@localhost", "pip.conf is malformed"),
        ("[global]\nindex-url = http://me:secret/secret@{host}/simple", "%2F"),
        ("[global]\nindex-url = http://me:secret#secret@{host}/simple", "malformed"),
        ("[global]\nindex-url = me:secret@{host}/simple", "index-url"),
        ("[global]\nindex-url = http://me:secret@{host}/secret", "404"),
        ("[global]\nindex-url = http://{host}\nproxy = http://me:secret/secret@{host}", "URL"),
        ("[global]\nindex-url = http://{host}\ncert = a\n  proxy = http://me:secret@a", "cert"),
        (
            "[global]\nindex-url = http://{host}\ntimeout = 9\n  proxy = http://me:secret@a",
            "number",
        ),
    ],
)
def test_no_failure_shows_a_password(serve, tmp_path, monkeypatch, settings, reason):
    (tmp_path / "pip.conf").write_text(settings.format(host=serve().host))
    monkeypatch.setenv("PIP_CONFIG_FILE", os.fspath(tmp_path / "pip.conf"))
    monkeypatch.delenv("PIP_INDEX_URL")
    with pytest.raises(ConnoteError, match=reason) as error:
        fetch(WORDS)
    assert "secret" not in "".join(traceback.format_exception(error.value))
