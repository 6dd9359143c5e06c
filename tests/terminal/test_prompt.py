import io

from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import DummyInput
from prompt_toolkit.output import DummyOutput
from rich.console import Console

from cardforge.terminal.keyboard import line_editor
from cardforge.terminal.keyboard.prompt import Prompt


class Keys(DummyInput):
    waiting = 3

    def read_keys(self):
        self.waiting -= 1
        return ["enter"] * (self.waiting > 0)


class Screen(DummyOutput):
    is_erased = False

    def erase_screen(self):
        self.is_erased = True


def test_an_old_windows_console_is_cleared_without_escape_codes(monkeypatch):
    keys, screen, console = Keys(), Screen(), Console(file=io.StringIO(), legacy_windows=True)
    prompt = Prompt(console)
    prompt.has_screen = True
    monkeypatch.setattr(line_editor, "sys", type("Windows", (), {"platform": "win32"}))
    with create_app_session(keys, screen):
        prompt.clear_secrets()
    assert (keys.waiting, screen.is_erased, console.file.getvalue().strip()) == (0, True, "")
