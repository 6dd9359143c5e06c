"""A server in a thread, and clients for its calls and its pages."""

import asyncio
import functools
import html
import http.client
import json
import re
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

from websockets.sync.client import connect

from cardforge.display import asking
from cardforge.display.clicks import Clicks
from cardforge.display.spots import Spot
from cardforge.web.drawing.assets import Assets
from cardforge.web.drawing.renderer import Renderer
from cardforge.web.drawing.scene import Scene
from cardforge.web.drawing.words import Sitter
from cardforge.web.server import Server
from cardforge.web.settings import Settings

PATIENCE = 30


def eventually(holds):
    deadline = time.monotonic() + PATIENCE
    while not (found := holds()):
        assert time.monotonic() < deadline, "it never came to pass"
        time.sleep(0.02)
    return found


class Client:
    def __init__(self, url, token):
        self.url, self.token = url, token

    def request(self, method, path, body=None, headers=()):
        connection = http.client.HTTPConnection(self.url.removeprefix("http://"), timeout=PATIENCE)
        connection.request(method, path, body, dict(headers))
        response = connection.getresponse()
        content = response.read()
        connection.close()
        return response, content

    def call(self, path, token, body=None, **headers):
        """Gives the status and the JSON. With a body, it is a POST."""
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        written = body if body is None or isinstance(body, bytes) else json.dumps(body)
        response, content = self.request("GET" if body is None else "POST", f"/api/tables{path}", written, headers)
        return response.status, json.loads(content)

    def deal(self, game, seats=("human", "human"), **more):
        status, made = self.call("", self.token, {"game": game, "seats": list(seats), **more})
        assert status == 201, made
        return made

    def state(self, token, query=""):
        status, state = self.call(f"/{token.partition('.')[0]}{query}", token)
        assert status == 200, state
        return state

    def move(self, token, move, decision=None):
        body = {"move": move, "decision": decision or self.state(token)["decision"]}
        return self.call(f"/{token.partition('.')[0]}/moves", token, body)

    def page(self, link="", *kept):
        return Page(self.url, link, kept)


class Host(Client):
    def __init__(self, **settings):
        self.loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self.loop.run_forever, daemon=True)
        self._thread.start()
        self._server = Server(Settings(port=0, **settings))
        self._running = asyncio.run_coroutine_threadsafe(self._server.run(), self.loop)
        self.house = self._server.house
        super().__init__(self._server.url, self.house.host_token)

    def wait_for(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(PATIENCE)

    def stop(self):
        self._server.stop()
        self._running.result(PATIENCE)
        self.loop.call_soon_threadsafe(self.loop.stop)
        self._thread.join()


class Page:
    """What a browser would hold, without the browser."""

    def __init__(self, url, link, kept):
        self.socket = connect(f"ws{url.removeprefix('http')}/socket", proxy=None, max_size=None).__enter__()
        self.parts, self.frame, self.orders, self._sent = {}, {}, {}, 0
        self.socket.send(json.dumps({"link": link, "kept": list(kept)}))
        self.receive()

    def receive(self):
        self.frame = json.loads(self.socket.recv(PATIENCE))
        self.parts |= self.frame["parts"]
        self.orders |= {key: self.frame[key] for key in ("go", "keep", "download") if key in self.frame}

    def do(self, verb, value="", **fields):
        self.socket.send(json.dumps({"do": verb, "with": value, **fields}))
        self._sent += 1
        while self.frame.get("answered", 0) < self._sent:
            self.receive()
        return self

    def click(self, ending, decision=None, part=None):
        markup = self.parts[part] if part else "".join(self.parts.values())
        spot = next(spot for spot in spots_in(markup) if spot.endswith(ending))
        return self.do("click", spots=[spot], decision=decision or self.frame["decision"])

    def text(self, part=None):
        markup = self.parts[part] if part else "".join(self.parts.values())
        return " ".join(html.unescape(re.sub(r"<[^>]*>", "", markup.replace("\n", " "))).split())

    def until(self, words, part=None):
        while words not in self.text(part):
            self.receive()
        return self

    def hand(self):
        return [spot.split(" ", 3)[3] for spot in spots_in(self.parts["mine"]) if re.match(r"card \d+ \d+ .", spot)]

    def links(self):
        return [link.partition("#")[2] for link in re.findall(r'data-link="([^"]*)"', self.parts["panel"])]

    def close(self):
        self.socket.close()


def spots_in(markup, having=""):
    return [html.unescape(spot) for spot in re.findall(rf'data-spot="([^"]*)"(?=[^>]*{having})', markup)]


@functools.cache
def renderer_of(game):
    return Renderer(game, Assets())


def spots_of(group):
    """A box for a number stands for each number from its least to its most."""
    if group.shape != "number":
        return [button.spot for button in group.buttons]
    least, most = group.buttons
    start = str(least.spot).removesuffix(least.text)
    return [Spot.read(f"{start}{number}") for number in range(int(least.text), int(most.text) + 1)]


def glowing(game, view, clicks):
    """The spots that a page would offer: those that glow on the table, and the buttons."""
    scene = Scene(renderer_of(game), view, [Sitter(f"P{seat + 1}") for seat in range(game.players)], clicks)
    drawn = spots_in("".join(renderer_of(game).parts(scene).values()), "data-lit")
    buttons = [spot for group in asking.choices(clicks, scene.drawn) for spot in spots_of(group)]
    return [*buttons, *map(Spot.read, drawn)]


def clicks_for(game, view, move):
    """Things that glow, one after another, which come to this move."""
    clicks, made = Clicks(renderer_of(game).display, view), []
    while clicks is not move:
        for spot in glowing(game, view, clicks):
            after = clicks.after([spot])
            is_further = isinstance(after, Clicks) and len(after.made) > len(made)
            if after is move or (is_further and any(move in way.builder.moves for way in after.ways)):
                clicks, made = after, [*made, spot]
                break
        else:
            raise AssertionError(f"nothing that glows leads on to '{move}' after {made}")
    return made


@contextmanager
def running(*arguments):
    command = [sys.executable, "-m", "cardforge", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()
