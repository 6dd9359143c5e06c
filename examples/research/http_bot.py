"""Takes a seat at a browser table, and plays it at random: python examples/research/http_bot.py LINK

LINK is the one that you would send to a friend for that seat. This needs nothing but Python.
"""

import json
import random
import sys
import time
from urllib.error import HTTPError, URLError
from urllib.request import ProxyHandler, Request, build_opener


def choose(view, moves):
    """Your bot goes here. `view` is what the seat may know, and `moves` are the legal ones, as text."""
    return random.choice(moves)


def play(link):
    address, _, token = link.partition("#")
    table = f"{address.rstrip('/')}/api/tables/{token.partition('.')[0]}"
    opener = build_opener(ProxyHandler({}))

    def call(path, body=None):
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        with opener.open(Request(table + path, body and json.dumps(body).encode(), headers)) as answer:
            return json.load(answer)

    while True:
        try:
            if (now := call(""))["result"]:
                break
            if now["decision"] is None:
                call(f"?since={len(now['events'])}&wait=1")
            else:
                call("/moves", {"move": choose(now["view"], now["moves"]), "decision": now["decision"]})
        except HTTPError as refusal:
            if refusal.code not in (409, 429):  # The game has moved on, as after an undo; or the bot is too quick.
                raise
            time.sleep(0.2)
    print(f"Seat {now['seat']} scored {now['result']['scores'][now['seat']]}.")


if __name__ == "__main__":
    if len(sys.argv) != 2 or "#" not in sys.argv[1]:
        sys.exit(__doc__)
    try:
        play(sys.argv[1])
    except HTTPError as refusal:
        sys.exit(json.load(refusal)["error"])
    except URLError as failure:
        sys.exit(f"The table cannot be reached: {failure.reason}")
