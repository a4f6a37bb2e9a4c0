import io

import numpy as np
import pandas as pd
import pytest

from infragym.core.cells import is_missing, to_floats
from infragym.core.delimited import read_dialect
from infragym.core.errors import InputError
from infragym.core.rows import read_blocks, rows_of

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
    "declared on an old Mac": ("sep=;\n" + EUROPEAN).replace("\n", "\r"),
    "a title with a stray quote": '"Dam 3\n' + PLAIN,
    "a title of two lines": '"Dam 3\neast wall",,\n' + PLAIN,
    "dashes for units": PLAIN.replace("load\n", "load\n,-,-\n"),
    "a rule under the header": PLAIN.replace("load\n", "load\n----,----,----\n"),
    "terminal codes": PLAIN.replace("tilt", "\x1b[1mtilt\x1b[0m\0"),
    "titles": "Dam 3, east wall\n\nExported 2020-02-01,,\n,,\n" + PLAIN,
    "settings": "Site,Dam,East\nHeight,45.5,m\n" + PLAIN,
    "units": PLAIN.replace("load\n", "load\n,mm,kN\n"),
    "commented header": "# " + PLAIN.replace(",", " "),
    "Campbell": "TOA5,dam,CR1000\n" + PLAIN.replace("load\n", "load\nTS,x,y\n,Avg,Smp\n"),
}


def dialect_of(text):
    return read_dialect(text.encode(), "table.csv")


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_every_spelling_gives_the_same_table(text):
    dialect = dialect_of(text)
    ((_, block),) = read_blocks(io.BytesIO(text.encode()), "table.csv", 1000, dialect.skip_lines)
    times, tilts, _ = zip(*rows_of(block, dialect.separator), strict=True)
    assert dialect.names == ("time", "tilt", "load")
    assert times == ("2020-01-01", "2020-01-02", "2020-01-03")
    assert list(to_floats(tilts, dialect.decimal)) == [1.5, -2.25, 3]


@pytest.mark.parametrize(("separator", "mark"), [(";", "."), ("\t", ",")])
def test_whole_numbers_that_pass_a_thousand_are_no_decimals(separator, mark):
    def numbers(cells):
        rows = [f"{row}{separator}{cell}\n" for row, cell in enumerate(cells)]
        dialect = dialect_of(f"n{separator}strain\n" + "".join(rows))
        return to_floats(cells, dialect.decimal).tolist()

    marked = [f"1{mark}00{digit}" for digit in range(1, 7)]
    assert numbers(["998", *marked])[:2] == [998, 1001]
    assert numbers(["1", *marked])[:2] == [1, 1.001]
    assert numbers(["998", *marked, f"0{mark}5"])[:2] == [998, 1.001]


@pytest.mark.parametrize(
    ("text", "names", "skip_lines"),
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
def test_names(text, names, skip_lines):
    dialect = dialect_of(text)
    assert (dialect.names, dialect.skip_lines) == (names, skip_lines)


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
        read_dialect(content[: 1 << 20], "table.csv")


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
