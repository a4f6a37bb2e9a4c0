"""Pages as headless Chromium shows them."""

import shutil
from contextlib import contextmanager

import pytest

# Markup for the page, a script, Plotly's labels and its templates, and a spreadsheet's formula.
HOSTILE = '=1+1</script><img src=x onerror=alert(1)><a href="#">a</a><b>&amp;%{y}'

_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]


@contextmanager
def opened(path):
    """Playwright's page. A request for anything else, an error or a dialog fails the test."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("Chromium is not on the PATH")
    from playwright.sync_api import sync_playwright

    address, faults = path.resolve().as_uri(), []

    def note_request(request):
        if not request.url.startswith((address, "data:", "blob:")):
            faults.append(request.url)

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=_QUIET)
        page = browser.new_page(offline=True, viewport={"width": 1150, "height": 900})
        page.on("request", note_request)
        page.on("pageerror", faults.append)
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.goto(address, timeout=120_000)
        yield page
        browser.close()
    assert faults == []
