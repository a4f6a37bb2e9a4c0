import gzip
import io
import sys
import zipfile
from datetime import date, datetime, time

import numpy as np
import openpyxl
import pytest

from infragym.core.errors import InputError

DAYS = [["Dam 3"], [], ["Date", "Time", 101, "state"], [None, None, "mm"]] + [
    [date(2021, 1, day), time(6, 30), day / 2, "ok"] for day in range(1, 26)
]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def test_the_first_sheet_with_a_table_is_read(read):
    content = saved(workbook(Cover=[["Height", 45]], East=DAYS, West=[["tilt"], [1.5], [2.5]]))
    readings = read(gzip.compress(content), "DAM.XLSX.GZ")
    assert readings.label(readings.times[1]) == "2021-01-02T06:30:00"
    assert readings.columns["101"].tolist() == [day / 2 for day in range(1, 26)]
    assert list(readings.unusable) == ["state"]
    assert readings.notes[-1] == "Read sheet 'East'; --sheet chooses among 'Cover', 'West'."
    for sheet in ("west", "3"):
        assert read(content, "dam.xlsx", sheet=sheet).columns["tilt"].tolist() == [1.5, 2.5]
    with pytest.raises(InputError, match="no sheet 'North'; --sheet takes 'Cover', 'East', 'West'"):
        read(content, "dam.xlsx", sheet="North")


def test_cells_of_mixed_types(read):
    rows = [
        ["time", "tilt"],
        [datetime.fromisoformat("2021-01-01T23:59:59.998"), 1.234],
        [],
        ["2021-01-03", "2.5"],
        [date(2021, 1, 4), "#N/A"],
        ["Mean", 1.9],
    ]
    readings = read(saved(workbook(Data=rows)), "dam.xlsx")
    assert readings.times.tolist() == [18629, 18630, 18631]
    np.testing.assert_array_equal(readings.columns["tilt"], [1.234, 2.5, np.nan])


def test_a_far_corner_is_refused_only_if_it_holds_a_value(read):
    book = workbook(Data=DAYS)
    book["Data"]["XFD1000000"].number_format = "0.0"
    assert len(read(saved(book), "dam.xlsx").times) == 25
    book["Data"]["XFD1000000"] = 1
    with pytest.raises(InputError, match="limit"):
        read(saved(book), "dam.xlsx")


def test_numbers_typed_as_text_share_the_sheets_decimal_mark(read):
    rows = [["tilt", "count"], ["2,5", "1.234"], [1.234, "2.345"], ["0,5", 3456]]
    readings = read(saved(workbook(Data=rows)), "dam.xlsx")
    assert readings.columns["tilt"].tolist() == [2.5, 1.234, 0.5]
    assert readings.columns["count"].tolist() == [1234, 2345, 3456]


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits on memory")
def test_a_sheet_that_would_fill_the_memory_is_refused(read):
    book = workbook(Data=DAYS)
    book["Data"]["CA1000000"] = 1
    with pytest.raises(InputError, match=r"limit of 1,024 MiB .* a stray cell"):
        read(saved(book), "dam.xlsx")
    assert len(read(saved(workbook(Data=DAYS)), "dam.xlsx").times) == 25


def test_a_workbook_that_expands_hugely(read):
    file = io.BytesIO(saved(workbook(Data=DAYS)))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet2.xml", bytes(65 << 20))
    with pytest.raises(InputError, match="200 times its size"):
        read(file.getvalue(), "dam.xlsx")
