"""Debian's Firefox and WebKit, which Playwright cannot drive, by their WebDriver commands.

Each takes the name `HOST` for the loopback, so that the page is no secure context, as at home.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection

from tests.web.phone import UNHURRIED, Guest

HOST = "club.test"
PATIENCE = 60  # seconds
_NOTE_FAULTS = """
  window.faults = [];
  for (const name of ["error", "unhandledrejection", "securitypolicyviolation"])
    addEventListener(name, it => faults.push(`${it.message ?? it.reason ?? it.blockedURI}`));
"""


def wait_for(found, what):
    deadline = time.monotonic() + PATIENCE
    while True:
        with suppress(OSError):
            if result := found():
                return result
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.03)


class Browser(Guest):
    def __init__(self, command):
        self._command = command

    def open(self, link):
        self._command("url", url=link)
        self.wait("#name")
        self.evaluate(f"() => {{ {UNHURRIED} {_NOTE_FAULTS} }}")

    def reload(self):
        self.evaluate("() => { document.body.replaceChildren(); location.reload(); }")
        self.wait("#name")

    def evaluate(self, function, argument=None):
        return self._command(
            "execute/sync", script=f"return ({function})(...arguments)", args=[argument]
        )

    def wait(self, selector):
        wait_for(lambda: self.spot(selector), selector)

    def touch(self, selector):
        if spot := self.spot(selector):
            # The page listens before UNHURRIED does, so the second is gained beforehand.
            self.evaluate("() => dispatchEvent(new Event('pointerdown'))")
            move = {"type": "pointerMove", "x": round(spot[0]), "y": round(spot[1]), "duration": 0}
            presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
            self._act("pointer", [move, *presses])

    def type(self, text):
        self._act(
            "key", [{"type": kind, "value": it} for it in text for kind in ("keyDown", "keyUp")]
        )

    def _act(self, kind, actions):
        self._command("actions", actions=[{"type": kind, "id": kind, "actions": actions}])


@contextmanager
def _running(*command, **options):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, start_new_session=True, **quiet | options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGKILL if command[0] != "Xvfb" else signal.SIGTERM)


@contextmanager
def firefox(folder):
    """Over Marionette, its own form of WebDriver, which needs no further program."""
    names = {"url": "Navigate", "execute/sync": "ExecuteScript", "actions": "PerformActions"}
    preferences = {"marionette.port": 0, "network.dns.localDomains": HOST, "network.proxy.type": 0}
    preferences["network.dns.disabled"] = True  # It calls nobody else.
    lines = (f"user_pref({json.dumps(key)}, {json.dumps(it)});" for key, it in preferences.items())
    (folder / "user.js").write_text("\n".join(lines))
    flags = ("--headless", "--marionette", "--profile", folder, "--window-size", "500,800")
    with _running("firefox-esr", *flags, env={**os.environ, "HOME": str(folder)}):
        port = int(wait_for((folder / "MarionetteActivePort").read_text, "Firefox"))
        with socket.create_connection(("127.0.0.1", port), PATIENCE) as line:
            incoming = line.makefile("rb")

            def receive():
                return json.loads(incoming.read(int(b"".join(iter(digit, b":")))))

            def digit():
                return incoming.read(1) or b":"

            def command(name, **parameters):
                message = json.dumps([0, 1, f"WebDriver:{names.get(name, name)}", parameters])
                line.sendall(f"{len(message)}:{message}".encode())
                *_, error, result = receive()
                assert not error, error
                return result and result.get("value")

            receive()
            command("NewSession")
            yield Browser(command)


@contextmanager
def webkit(folder):
    """It needs a screen, and gets a list of hosts of its own in a mount namespace."""
    (hosts := folder / "hosts").write_text(f"127.0.0.1 localhost {HOST}\n")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def post(path, **parameters):
        connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
        try:
            connection.request("POST", path, json.dumps(parameters).encode())
            answer = connection.getresponse()
            value = json.load(answer)["value"]
        finally:
            connection.close()
        assert answer.status == 200, value
        return value

    with _running(
        "Xvfb", "-displayfd", "1", "-screen", "0", "500x800x24", stdout=subprocess.PIPE
    ) as x:
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "DISPLAY": f":{int(x.stdout.readline())}",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        driver = (
            "bwrap",
            "--dev-bind",
            "/",
            "/",
            "--ro-bind",
            hosts,
            "/etc/hosts",
            "WebKitWebDriver",
        )
        with (
            _running("openbox", env=environment),
            _running(*driver, f"--port={port}", env=environment),
        ):
            session = wait_for(lambda: post("/session", capabilities={}), "WebKit")["sessionId"]
            post(f"/session/{session}/window/maximize")
            yield Browser(lambda name, **keys: post(f"/session/{session}/{name}", **keys))


NEEDS = {firefox: ["firefox-esr"], webkit: ["WebKitWebDriver", "Xvfb", "openbox", "bwrap"]}


def lacking(browser):
    return [program for program in NEEDS[browser] if not shutil.which(program)]
