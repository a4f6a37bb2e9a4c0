"""Self-contained HTML pages, in which text from users' files stays text."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from plotly.offline import get_plotlyjs


def render_page(template: Path, **values: Any) -> str:
    """Fill a template, which extends `base.html` for the style and for Plotly's script."""
    loader = FileSystemLoader([template.parent, Path(__file__).parent])
    pages = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    return pages.get_template(template.name).render(plotly=Markup(get_plotlyjs()), **values)
