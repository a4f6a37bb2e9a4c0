"""Photographs the report's map of the built-in junction, as docs/traffic.png."""

import io
import shutil
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from infragym.envs.traffic.jobs.picture import picture
from infragym.envs.traffic.jobs.sensors import SHIPPED
from infragym.envs.traffic.jobs.site import Site
from infragym.report.pages import render_page, render_picture

_TARGET = Path(__file__).parents[1] / "docs" / "traffic.png"
_TEMPLATE = '{% extends "base.html" %}{% block body %}{{ picture }}{% endblock %}'
_MARGIN = 12


def page_of_the_junction() -> str:
    site = Site.survey({"scenario": "junction", "yellow_time": "network"}, "fast")
    problem = replace(site.problem(), shipped=SHIPPED)
    contenders = {name: problem.find_contender(name) for name in ("pretrained", "actuated")}
    with tempfile.TemporaryDirectory() as folder:
        template = Path(folder, "page.html")
        template.write_text(_TEMPLATE, encoding="utf-8")
        return render_page(template, picture=render_picture(picture(problem, contenders, 0)))


def photograph(html: str, chromium: str) -> bytes:
    """From the maps down to the phases."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium, args=["--disable-background-networking"]
        )
        page = browser.new_page(
            offline=True, viewport={"width": 1060, "height": 1200}, device_scale_factor=1.5
        )
        page.set_content(html)
        page.wait_for_selector("#episode[data-ready]")
        page.click("#in")
        first, last = (page.locator(part).bounding_box() for part in (".stage", "#timeline"))
        area = {
            "x": first["x"] - _MARGIN,
            "y": first["y"] - _MARGIN,
            "width": first["width"] + 2 * _MARGIN,
            "height": last["y"] + last["height"] - first["y"] + 1.5 * _MARGIN,
        }
        return page.screenshot(clip=area)


def main() -> None:
    chromium = shutil.which("chromium") or sys.exit("chromium is not on the PATH")
    image = Image.open(io.BytesIO(photograph(page_of_the_junction(), chromium)))
    image.convert("RGB").quantize(256, Image.Quantize.FASTOCTREE).save(_TARGET, optimize=True)


if __name__ == "__main__":
    main()
