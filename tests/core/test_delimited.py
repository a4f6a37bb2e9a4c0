import gzip
import io

import numpy as np
import pandas as pd
import pytest

from infragym.core.delimited import is_missing, read_dialect, to_floats
from infragym.core.errors import InputError

PLAIN = "time,tilt,load\n2020-01-01,1.5,10\n2020-01-02,-2.25,20\n2020-01-03,3.0,30\n"
EUROPEAN = PLAIN.replace(",", ";").replace(".", ",")
SPELLINGS = {
    "plain": PLAIN,
    "semicolons and decimal commas": EUROPEAN,
    "tabs": PLAIN.replace(",", "\t"),
    "tabs and decimal commas": EUROPEAN.replace(";", "\t"),
    "pipes": PLAIN.replace(",", "|"),
    "aligned": PLAIN.replace(",", "    "),
    "aligned with decimal commas": EUROPEAN.replace(";", "  "),
    "spaces after commas": PLAIN.replace(",", ", "),
    "quoted decimal commas": '"' + EUROPEAN.replace(";", '","').replace("\n", '"\n"')[:-1],
    "byte-order mark": "\ufeff" + PLAIN.replace("\n", "\r\n"),
    "old Mac": ("Title\n" + PLAIN).replace("\n", "\r"),
    "declared": "sep=;\n" + EUROPEAN,
    "titles": "Dam 3, east wall\n\nExported 2020-02-01,,\n,,\n" + PLAIN,
    "settings": "Site,Dam,East\nHeight,45.5,m\n" + PLAIN,
    "units": PLAIN.replace("load\n", "load\n,mm,kN\n"),
    "commented header": "# " + PLAIN.replace(",", " "),
    "Campbell": "TOA5,dam,CR1000\n" + PLAIN.replace("load\n", "load\nTS,x,y\n,Avg,Smp\n"),
}


def dialect_of(text):
    return read_dialect(io.BytesIO(text.encode()), "table.csv")


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_every_spelling_gives_the_same_table(text):
    stream = gzip.open(io.BytesIO(gzip.compress(text.encode())))  # noqa: SIM115
    dialect = read_dialect(stream, "table.csv")
    table = pd.read_csv(stream, dtype=str, **dialect.read_csv_arguments())
    assert list(table) == ["time", "tilt", "load"]
    assert list(table["time"]) == ["2020-01-01", "2020-01-02", "2020-01-03"]
    assert list(to_floats(table["tilt"], dialect.decimal)) == [1.5, -2.25, 3]


@pytest.mark.parametrize(
    ("text", "names", "skip_rows"),
    [
        ("1.5,2\n2.5,3\n", ("column 1", "column 2"), 0),
        ("Title\n1.5,2\n2.5,3\n", ("column 1", "column 2"), 1),
        ("tilt\n1,5\n2,25\n", ("tilt",), 1),
        ("time,101,102\n2020-01-01,1,2\n2020-01-02,3,4\n", ("time", "101", "102"), 1),
        (",a,A, a \n0,1,2,3\n1,4,5,6\n", ("column 1", "a", "A (2)", "a (3)"), 1),
        (",0\n0,1.5\n1,2.5\n", ("column 1", "0"), 1),
        ("a;b\nx;y\nz;w\n", ("a", "b"), 1),
        ("host,bytes,label\na;b,3,x\nc;d,4,y\n", ("host", "bytes", "label"), 1),
        ("tilt\nNaN\n1.5\n2.5\n", ("tilt",), 1),
        ("time,tilt\n?!,1.5\n2020-01-02,3\n2020-01-03,4\n", ("time", "tilt"), 1),
        ("a,b,remark\n1,2,wet\n3,4\n5,6\n", ("a", "b", "remark"), 1),
        ("when;tilt\n2020 day 1;1.5\n2020 day 2;2.5\n", ("when", "tilt"), 1),
        ("tilt\nERR\nERR\n(1.5)\n2.5\n3\n", ("tilt",), 3),
        ("Station,45\ntime,v\n0,1.5\n1,2\n", ("time", "v"), 2),
        ("a,b\n", ("a", "b"), 1),
    ],
)
def test_names(text, names, skip_rows):
    dialect = dialect_of(text)
    assert (dialect.names, dialect.skip_rows) == (names, skip_rows)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "holds no table"),
        (b" \n,,\n", "holds no table"),
        (PLAIN.encode("utf-16"), "not UTF-8 text"),
        (b"1," * (1 << 20), "longer than the limit"),
    ],
    ids=["empty", "blank", "UTF-16", "one endless line"],
)
def test_refusals(content, cause):
    with pytest.raises(InputError, match=f"table.csv.*{cause}"):
        read_dialect(io.BytesIO(content), "table.csv")


@pytest.mark.parametrize(
    ("cells", "decimal", "numbers"),
    [
        ([" 1.5 ", "+2", "1E-3", "\u22124", "-inf"], ".", [1.5, 2, 0.001, -4, -np.inf]),
        (["1,5", "2,25"], ".", [1.5, 2.25]),
        (["1,234", "12"], ".", [1234, 12]),
        (["1,234", "12"], ",", [1.234, 12]),
        (["1,234", "0,125"], ".", [1.234, 0.125]),
        (["1.234,5", "1.234", "1 234,5"], ",", [1234.5, 1234, 1234.5]),
        (["1,234.5", "1'234.5"], ".", [1234.5, 1234.5]),
        (["1.234", "1.5"], ",", [1.234, 1.5]),
        (["1.2.3", "12 mm", None, "1"], ".", [np.nan, np.nan, np.nan, 1]),
        (["(1.5)", "2.5-", "\uff13"], ".", [-1.5, -2.5, 3]),
        ([], ".", []),
    ],
)
def test_numbers(cells, decimal, numbers):
    np.testing.assert_array_equal(to_floats(cells, decimal), numbers)


def test_missing_cells_differ_from_text():
    cells = pd.Series(["", " NaN", "NA", "-", "#N/A", None, "broken"])
    assert np.isnan(to_floats(cells)).all()
    assert list(is_missing(cells)) == [True] * 6 + [False]
