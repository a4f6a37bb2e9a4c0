"""A world's picture alone on a page."""

from infragym.report.pages import render_page, render_picture


def write_page(folder, picture):
    template = folder / "template.html"
    template.write_text('{% extends "base.html" %}{% block body %}{{ picture }}{% endblock %}')
    page = folder / "page.html"
    page.write_text(render_page(template, picture=render_picture(picture)), encoding="utf-8")
    return page
