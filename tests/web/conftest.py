import pytest

from cardforge.web.limits import Limits
from serving import Host


@pytest.fixture(scope="session")
def host(tmp_path_factory):
    """One server for all the tests that leave it as they found it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("server")))
        started = Host()
    yield started
    started.stop()


@pytest.fixture
def start():
    started = []

    def start_server(games=(), plugins=(), url=None, options=(), **limits):
        games = [*map(str, games)]
        started.append(Host(games=games, plugins=plugins, url=url, options=dict(options), limits=Limits(**limits)))
        return started[-1]

    yield start_server
    for one in started:
        one.stop()
