"""Listens, says where, and runs until it is stopped."""

import asyncio
import gc
import ipaddress
import json
import mimetypes
import os
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from urllib.parse import urlsplit

import click
import psutil
import segno
import uvicorn

from ..errors import SetupError, cause_of
from ..saves.history import HUMAN
from .app import app_for
from .hosting.house import Deal, House
from .hosting.seating import HERE, seated
from .settings import FirstTable, Settings

USUAL_PORT = 8137

_SWITCH_SECONDS = 0.0003
_COLLECT_AFTER = (3_000, 2, 2_000)


class Server:
    """The HTTP server for one house of tables.

    It listens from the moment that it is made, and answers once it is run.
    """

    def __init__(self, settings: Settings) -> None:
        if settings.url and not _is_web_address(settings.url):
            raise SetupError(f"--url is an address such as https://cards.example.org, not {settings.url!r}")
        self.house = House(settings)
        self._socket = _listening(settings.host, settings.port)
        bound, port = self._socket.getsockname()[:2]
        address = ipaddress.ip_address(bound)
        self.url = _url("127.0.0.1" if address.is_unspecified else bound, port)
        shared = "" if address.is_loopback else _url(_network_address() if address.is_unspecified else bound, port)
        self.house.share_url = (settings.url or shared).rstrip("/")
        mimetypes.add_type("text/javascript", ".js")  # Windows may say otherwise, and no module would then load.
        config = uvicorn.Config(
            app_for(self.house),
            log_level="error",
            access_log=False,
            server_header=False,
            proxy_headers=False,
            lifespan="on",
            ws="websockets-sansio",
            ws_max_size=settings.limits.message_bytes,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=1,
        )
        self._server = uvicorn.Server(config)

    async def run(self) -> None:
        await self._server.serve([self._socket])

    def stop(self) -> None:
        self._server.should_exit = True


def serve(settings: Settings, as_json: bool = False, first_table: FirstTable | None = None) -> None:
    server = Server(settings)
    house = server.house

    async def run() -> None:
        link = f"{server.url}/#{house.host_token}"
        if first_table:
            link += f"~{await _deal_first(house, first_table)}"
        if as_json:
            click.echo(json.dumps({"url": server.url, "token": house.host_token}))
        else:
            _announce(house, link)
        gc.freeze()
        await server.run()

    # Both keep pauses short: a save waits for Python's lock at each system call, and all wait for the collector.
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.set_threshold(*_COLLECT_AFTER)
    _allow_many_files()
    with suppress(KeyboardInterrupt):
        asyncio.run(run())


async def _deal_first(house: House, first: FirstTable) -> str:
    """Gives the token for its people's seats, or else the spectator's."""
    game = (await house.in_loader(house.shelf.find(first.game).renderer, house.settings.players, {})).game
    wished = first.seating.seats(game, house.settings.seed)
    seats, keys = seated([seat._replace(kind=HERE) if seat.kind == HUMAN else seat for seat in wished])
    record = await house.deal(
        Deal(first.game, seats, keys, seed=house.settings.seed, save=first.save, is_from_the_command=True)
    )
    return record.token(next(filter(None, keys), record.spectator))


def _announce(house: House, link: str) -> None:
    click.echo(f"Open this, and keep it to yourself, since it makes you the host:\n  {link}")
    if house.share_url:
        shared = f"{house.share_url}/#{house.guest_token}"
        click.echo(f"Friends find the tables that have a free seat at:\n  {shared}")
        with suppress(UnicodeEncodeError):
            segno.make(shared, error="l").terminal(compact=True, border=2)
    else:
        click.echo("Only this computer can join. For friends on your network, use: cardforge serve --host 0.0.0.0")
    click.echo("Every move is saved. Ctrl-C stops the server.")
    # With no window to open, a text browser would take over the terminal.
    if sys.platform != "linux" or os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"}:
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()


def _listening(host: str, port: int | None) -> socket.socket:
    """The usual port keeps links working from one run to the next."""
    failure = ""
    for number in [USUAL_PORT, 0] if port is None else [port]:
        try:
            made = socket.create_server((host, number), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
        except (OSError, UnicodeError, TypeError) as error:
            failure = cause_of(error).partition(" (while")[0]
            continue
        made.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if failure:
            click.echo(f"Port {USUAL_PORT} is not free, so links from earlier runs need the new port.", err=True)
        return made
    raise SetupError(f"cannot listen on {host}{'' if port is None else f', port {port}'}: {failure}")


def _network_address() -> str:
    """Home networks mostly start with 192.168, and the virtual ones of containers do not."""
    cards = psutil.net_if_addrs().values()
    found = [one.address for card in cards for one in card if one.family == socket.AF_INET]
    usable = [address for address in found if not address.startswith(("127.", "169.254."))]
    return min(usable, key=lambda one: (not one.startswith("192.168."), one.startswith("172.")), default="127.0.0.1")


def _url(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def _is_web_address(url: str) -> bool:
    with suppress(ValueError):
        return urlsplit(url).scheme in ("http", "https") and bool(urlsplit(url).hostname)
    return False


def _allow_many_files() -> None:
    """Each connection and each table in play holds one open."""
    if sys.platform != "win32":
        import resource

        least, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(least, 4096), most))
