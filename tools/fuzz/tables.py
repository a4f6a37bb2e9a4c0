"""Saves tables in many ways, and damages their cells, for the readers of sensors and flows."""

import bz2
import csv
import gzip
import io
import lzma
import zipfile
from pathlib import Path
from random import Random

from fuzz.damage import damage_bytes, odd_text

Rows = list[list[str]]

CELLS = (
    *('"', '""', "-", "#", "sep=;", "Total", "1.234", "1,234", "(1)", "5 mm", "\0", "\x1b[31m"),
    *("0001-01-01", "9999-12-31 23:59:60", "2021-02-30", "01/02/03", "12:00", "24:00 pm", "1 May"),
    *("2021-03-28T02:30+19:59", "738000.5", "44000", "1600000000", "20210328", "-9999", "1e100"),
    *("time", "date", "year", "month", "day", "hour", "id", "label", "benign", "column 1", "{"),
)
FACTORS = (-1, 1e-320, 1e-160, 1e-30, 1e-9, 1e9, 1e30, 1e99, 1e160, 1e300)


def odd_cell(random: Random) -> str:
    return random.choice(CELLS) if random.random() < 0.5 else odd_text(random)


def damage_cells(rows: Rows, random: Random) -> None:
    """Change a name, a cell or a stretch of a column, or cut, repeat or shuffle rows."""
    start = random.randrange(len(rows))
    column, cell, how = random.randrange(12), odd_cell(random), random.randrange(11)
    stretch = (rows[:1], rows[1:2], [rows[start]], rows[1:], rows[start:], rows[1 : start + 1])
    if how < len(stretch):
        is_suffix, cell = random.random() < 0.3, cell[:40] if how > 2 else cell
        for row in filter(None, stretch[how]):
            row[column % len(row)] = row[column % len(row)] * is_suffix + cell
    elif how >= 9:  # other units, for the whole column or from some row on
        factor = random.choice(FACTORS)
        for row in filter(None, rows[random.choice((1, max(start, 1))) :]):
            value = as_value(row[column % len(row)])
            row[column % len(row)] = value if isinstance(value, str) else repr(value * factor)
    elif how == 6:
        del rows[max(start, 1) if random.random() < 0.5 else random.randint(1, 4) :]
    elif how == 7:
        count = random.choice((1, 50))
        rows[start:start] = [random.choice(rows)[:column] for _ in range(count)]
    else:
        rows[1:] = random.sample(rows[1:], len(rows) - 1)


def as_text(rows: Rows, random: Random) -> bytes:
    text = io.StringIO()
    separator, end = random.choice(",,,;\t| "), random.choice(("\n", "\r\n", "\r"))
    csv.writer(text, delimiter=separator, lineterminator=end).writerows(rows)
    return text.getvalue().encode()


def as_value(cell: str) -> float | str:
    try:
        return float(cell)
    except ValueError:
        return cell


def damage_file(path: Path, random: Random) -> None:
    """Perhaps damage the bytes, perhaps compress them, and perhaps damage the result."""
    if random.random() < 0.3:
        damage_bytes(path, random)
    if random.random() < 0.2:
        pack = random.choice((gzip.compress, bz2.compress, _xz, _zip))
        path.write_bytes(pack(path.read_bytes()))
        if random.random() < 0.6:
            damage_bytes(path, random)


def _xz(content: bytes) -> bytes:
    return lzma.compress(content, preset=0)


def _zip(content: bytes) -> bytes:
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(zipfile.ZipInfo("table.csv"), content, zipfile.ZIP_DEFLATED)
    return file.getvalue()
