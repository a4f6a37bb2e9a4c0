"""Self-contained HTML pages, in which text from users' files stays text."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from plotly.offline import get_plotlyjs

from infragym.core.atomic import write_together
from infragym.learn.runs import REPORT_FILES
from infragym.report.formats import Table, as_csv, as_json
from infragym.report.pictures import Picture

PAGE_FILE, FACTS_FILE = REPORT_FILES[:2]


def write_report(
    folder: Path,
    template: Path,
    facts: Mapping[str, Any],
    tables: Mapping[str, Table | str],
    **values: Any,
) -> Path:
    """Write the page, its facts as JSON and each table as NAME.csv, and return the page's path.

    A table is its rows, or else its CSV. The template gets `facts`, `values`, and in `files` the
    names of what lies beside it.
    """
    files = {
        f"{name}.csv": table if isinstance(table, str) else as_csv(table)
        for name, table in tables.items()
    }
    files[FACTS_FILE] = as_json(facts, indent=1)
    files[PAGE_FILE] = render_page(template, facts=facts, files=list(files), **values)
    # A path in the text may not be Unicode.
    write_together(folder, {name: text.encode(errors="replace") for name, text in files.items()})
    return folder / PAGE_FILE


def render_page(template: Path, **values: Any) -> str:
    """Fill a template, which extends `base.html` for the style and for Plotly's script."""
    return _fill(template, {"plotly": Markup(get_plotlyjs()), **values})


def render_picture(picture: Picture) -> Markup:
    return Markup(_fill(picture.template, picture.values))


def _fill(template: Path, values: Mapping[str, Any]) -> str:
    loader = FileSystemLoader([template.parent, Path(__file__).parent])
    pages = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    return pages.get_template(template.name).render(values)
