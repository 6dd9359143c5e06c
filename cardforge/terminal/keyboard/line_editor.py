"""The one use of prompt_toolkit, which is slow to import and only of use on a terminal."""

import select
import sys
from collections.abc import Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.input.typeahead import clear_typeahead, get_typeahead, store_typeahead
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.shortcuts import CompleteStyle

from ...shell import harmless
from .prompt import Complete

_MENU_ROWS = 5


class LineEditor(Completer):
    def __init__(self) -> None:
        self._complete: Complete | None = None
        self._session: PromptSession[str] = PromptSession(
            completer=self,
            complete_style=CompleteStyle.MULTI_COLUMN,
            complete_while_typing=False,
            reserve_space_for_menu=_MENU_ROWS,
            enable_suspend=True,
        )
        if isinstance(self._session.output, Vt100_Output):
            # A terminal that does not report its cursor would bring a pause and a warning.
            self._session.output.enable_cpr = False

    def read(self, message: str, complete: Complete | None) -> str:
        self._complete = complete
        return self._session.prompt([("bold", message)])

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        for text, replaced in self._complete(document.text_before_cursor) if self._complete else ():
            yield Completion(harmless(text), -replaced)

    def has_line_waiting(self) -> bool:
        keys = get_typeahead(self._session.input)
        store_typeahead(self._session.input, keys)
        is_unread = sys.platform != "win32" and bool(select.select([sys.stdin], [], [], 0)[0])
        return is_unread or any(key.data in ("\r", "\n") for key in keys)

    def drop_keys_typed_ahead(self) -> None:
        clear_typeahead(self._session.input)
        if sys.platform == "win32":
            while self._session.input.read_keys():
                pass
        else:
            import termios

            termios.tcflush(sys.stdin, termios.TCIFLUSH)

    def erase_screen(self) -> None:
        """By whatever means the console has. An old Windows one has no escape codes."""
        self._session.output.erase_screen()
        self._session.output.cursor_goto(0, 0)
        self._session.output.flush()
