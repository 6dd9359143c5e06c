"""A table, as one browser sees it and plays at it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from ...bots.lookup import default_opponent
from ...display import asking
from ...display.clicks import Clicks
from ...display.colors import PLAYER_COLORS
from ...display.spots import Spot
from ...engine.moves import Move
from ...engine.wording import player_name
from ...errors import CardforgeError, IllegalMove, UnreadableMove
from ...knowledge.view import View
from ...session.review import Review
from ...session.seating import colors_of
from ..drawing.scene import Scene
from ..drawing.templates import macros
from ..drawing.words import Words
from ..hosting.bot_pool import job_for
from ..hosting.house import House
from ..hosting.table import PACES, HostedTable
from ..limits import Refused
from ..messages import Message
from .page import Frame, Page, Visitor
from .panels import panel_html
from .people import PeoplePage
from .story import Story
from .viewpoint import Viewpoint

_HOLD_SECONDS = 1.3
_DEEPEST_CLICK = 6


@asynccontextmanager
async def open_table(house: House, visitor: Visitor) -> AsyncIterator[Page]:
    if (record := house.records.by_id.get(visitor.table)) is None:
        raise Refused(404, "There is no such table. It may have been deleted.")
    if not (visitor.is_host or record.role(visitor.token)):
        raise Refused(403, "This link does not open that table. Ask the host for an invitation.")
    async with house.visit(visitor.table, visitor.token, house.limits.left_seconds) as table:
        page = TablePage(house, visitor, table)
        table.watchers.add(page.changed)
        table.pages[visitor.token] += 1
        table.changed()
        try:
            yield page
        finally:
            page.drop_hint()
            table.watchers.discard(page.changed)
            table.pages[visitor.token] -= 1
            table.changed()


class TablePage(PeoplePage):
    def __init__(self, house: House, visitor: Visitor, table: HostedTable) -> None:
        super().__init__(house, visitor, table)
        self.viewpoint = Viewpoint()
        self.clicks: Clicks | None = None
        self.hint: Move | None = None
        self.reason = ""
        self.hinting: asyncio.Task[None] | None = None
        self.sorted_by: str | None = None
        self.told = ""
        """What a card says, after a click on it that was no move."""
        self._story = Story()
        self._decision: int | None = None
        self._has_seen_the_end = False

    async def frame(self) -> Frame:
        table = self.table
        async with table.lock:
            if table.is_closed:
                raise Refused(404 if table.record.id not in self.house.records.by_id else 503, "This table is closed.")
            try:
                return self._frame(self._look())
            except CardforgeError as error:
                self.refuse(error)
                return Frame({"app": macros("lobby.html").turned_away(self.refusal, "", False)}, {"title": "Cardforge"})

    async def on_click(self, message: Message) -> None:
        click = [Spot.read(spot) for spot in message.texts("spots")[:_DEEPEST_CLICK]]
        async with self.table.lock:
            view, self.told, self._story.scored = self._look(), "", []
            if message.get("decision") != self._decision:
                return  # The page was out of date, or this is the second half of a double click.
            try:
                if self.clicks is None:
                    raise UnreadableMove("It is not your turn." if self.role.seats and not view.result else "")
                outcome = self.clicks.after(click)
            except IllegalMove as refusal:
                self._explain(click, refusal)
                return
        if isinstance(outcome, Clicks):
            self.clicks = outcome
        else:
            with suppress(Refused):
                await self.table.play(view.seat, outcome, self._decision or 0)

    async def on_cancel(self, _: Message) -> None:
        self.clicks, self.told = None, ""

    async def on_hint(self, _: Message) -> None:
        async with self.table.lock:
            if (view := self._look()).moves() and self.clicks and not self.hinting:
                job = job_for(self.table.match, default_opponent(self.table.match.game), view.seat)
                self.hinting = asyncio.create_task(self._think(job))

    async def on_sort(self, _: Message) -> None:
        async with self.table.lock:
            fields = Scene(self.table.renderer, self._look(), self.sitters()).sorting_fields
        if fields:
            self.sorted_by = fields[(fields.index(self.sorted_by) + 1 if self.sorted_by in fields else 1) % len(fields)]
            self.clicks, self.told = None, f"Your cards are sorted by {self.sorted_by.replace('_', ' ')}."

    async def on_undo(self, _: Message) -> None:
        if (seat := self.viewpoint.seat) is None or seat not in self.role.seats:
            raise IllegalMove("There is no move of yours to take back.")
        await self.table.ask_to_undo(seat, self.role.seats)

    async def on_agree(self, message: Message) -> None:
        await self.table.answer_undo(self.role.seats, message.get("with") == "yes")

    async def on_hand_over(self, message: Message) -> None:
        if message.get("with") == ("cover" if self.viewpoint.seat is not None else "show"):
            self.viewpoint.hand_over()

    async def on_review(self, message: Message) -> None:
        """Starts to look back over a finished game, or changes the moment, the side or whether the cards are open."""
        viewpoint, history = self.viewpoint, self.table.match.history
        if not self.table.match.result:
            raise IllegalMove("The game is not over yet.")
        if viewpoint.review is None:
            viewpoint.review, viewpoint.moment, self.panel = Review(history, player_name(viewpoint.seat or 0)), 0, ""
            self._story.forget()
        if "moment" in message:
            moment = message.number("moment", range(len(history.states)))
            if moment != viewpoint.moment + 1:
                self._story.forget()
            viewpoint.moment = moment
        if "side" in message:
            viewpoint.review.take_side(message.text("side"))
        if message.get("with") == "open":
            viewpoint.review.turn_cards()
        elif message.get("with") == "leave":
            viewpoint.review = None
            self._story.forget()

    def drop_hint(self) -> None:
        self.hint = self.hinting = None

    async def _think(self, job: bytes) -> None:
        task = asyncio.current_task()
        try:
            text, reason = await self.house.bot_pool.hint(job)
        except CardforgeError:
            text, reason, self.refusal = "", "", "The bot that gives hints failed."
        if self.hinting is task:
            self.hinting, self.reason = None, reason
            self.hint = (
                next((move for move in self.clicks.whole.moves if str(move) == text), None) if self.clicks else None
            )
        self.changed.set()

    def _look(self) -> View:
        """The view to show, with the clicks and the hint dropped if they were for an earlier decision."""
        table, viewpoint = self.table, self.viewpoint
        view = viewpoint.view(table.match, self.role.seats, table.record.is_test)
        is_playing = viewpoint.review is None and view.seat in table.match.people
        decision = table.decision(view.seat) if is_playing else None
        if decision != self._decision:
            self._decision, self.clicks, self.told = decision, None, ""
            self.drop_hint()
        if decision is not None and self.clicks is None:
            self.clicks = Clicks(table.renderer.display, view)
        if view.result and not self._has_seen_the_end:
            self._has_seen_the_end, self.panel = True, "scores"
        return view

    def _explain(self, click: list[Spot], refusal: IllegalMove) -> None:
        display = self.table.renderer.display
        if click and click[-1].kind == "card" and (card := display.layout.card_written(click[-1].text)):
            face = display.faces[card]
            self.told = f"{face.title or face.name}: {face.text}" if face.text else ""
        zone = next((spot.number for spot in click if spot.kind == "zone"), None)
        name, _ = display.layout.zone_names.get(-1 if zone is None else zone, ("", None))
        if not isinstance(refusal, UnreadableMove):
            self.refusal = str(refusal)
        elif name and display.places[name].shape == "pile" and self._can_open(name):
            self.panel, self.told = f"zone {zone}", ""
        elif zone is not None and (self.clicks or not self.told):
            self.refusal = str(refusal)

    def _can_open(self, zone: str) -> bool:
        described = self.table.match.game.spec.zones[zone]
        return bool(described["seen_by"] != "nobody" or described["memory_aid"])

    def _frame(self, view: View) -> Frame:
        table, renderer, html = self.table, self.table.renderer, macros("table.html")
        story, sitters = self._story, self.sitters()
        teller = (view.seat, table.record.undos, tuple(table.record.names), renderer)
        extras = story.go_on(view, teller, renderer, Words(renderer, sitters))
        scene = Scene(renderer, view, sitters, self.clicks, self.hint, self.sorted_by, story.reusable)
        story.reusable = scene.reusable
        hold = _HOLD_SECONDS * min(1, PACES[table.record.pace] / PACES["normal"])
        if extras.get("held"):
            table.hold_bots(hold)
        parts = {"app": scene.reuse(html.frame), **renderer.parts(scene)}
        parts |= {
            "drawings": renderer.drawings,
            "head": scene.reuse(html.head, self.panel),
            "notices": macros("notices.html").notices(self, scene),
            "ask": macros("asking.html").ask(self, scene, story.scored, **self._asking(scene)),
            "log": story.log,
            "latest": story.latest,
            "chat": scene.reuse(html.chat, *table.record.chat),
            "panel": panel_html(self, scene),
        }
        is_waited_for = self.clicks is not None or self.viewpoint.next_seat is not None
        extras |= {
            "title": f"{'Your turn: ' if is_waited_for else ''}{table.record.title}",
            "turn": is_waited_for,
            "decision": self._decision,
            "style": renderer.style,
            "colors": [PLAYER_COLORS[color].code for color in colors_of(table.match.seats)],
            "layout": "ring" if scene.has_trick else "lanes",
            "hold": hold,
        }
        return Frame(parts, extras | self.take_orders())

    def _asking(self, scene: Scene) -> dict[str, Any]:
        """It comes after the table, since whatever was not drawn there needs a button."""
        match, seat = self.table.match, scene.seat
        can_go_back = (
            seat in self.role.seats and not (match.result or self.viewpoint.review) and match.is_mid_move(seat)
        )
        if self.clicks is None:
            return {"prompt": "", "choices": [], "hint": None, "can_go_back": can_go_back}
        return {
            "prompt": asking.prompt(self.table.renderer.display, self.clicks),
            "choices": asking.choices(self.clicks, scene.drawn),
            "hint": self.hint and asking.move_button(self.clicks, self.hint),
            "can_go_back": can_go_back,
        }
