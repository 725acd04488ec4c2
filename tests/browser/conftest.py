import shutil

import pytest

from generator import generate
from generator.export import html
from generator.export.style import Style


@pytest.fixture(scope="session")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("Chromium is not installed")
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=program)


@pytest.fixture(scope="session")
def shared_context(browser):
    context = browser.new_context(offline=True)
    context.set_default_timeout(15_000)
    return context


@pytest.fixture(scope="session")
def tab(shared_context):
    """One tab for all the tests, since opening one is slow, and a list of what has gone wrong in it."""
    page = shared_context.new_page()
    trouble = []
    page.on("pageerror", lambda error: trouble.append(str(error)))
    page.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda request: request.url.startswith("file:") or trouble.append(request.url))
    return page, trouble


@pytest.fixture
def page(tab):
    """An offline page. A script error, an alert or a request for anything but a file fails the test."""
    page, trouble = tab
    trouble.clear()
    page.set_viewport_size({"width": 1280, "height": 720})
    page.emulate_media(color_scheme="light")
    yield page
    page.evaluate("() => { try { localStorage.clear() } catch {} }")
    assert trouble == []


@pytest.fixture(scope="session")
def episode():
    return generate(seed="1", system="wreck", length="standard")


@pytest.fixture
def visit(page, tmp_path_factory):
    """Export an episode, and open one of its pages from disk with nothing beside it."""

    def visit(episode, name="gm-screen.html"):
        path = tmp_path_factory.mktemp("page") / "page.html"
        path.write_bytes(html.export(episode, Style())[name])
        page.goto(path.as_uri())
        return page

    return visit


@pytest.fixture
def screen(visit, episode):
    return visit(episode)
