"""Names that stay text when a spreadsheet opens a CSV file."""

import re

# Where a spreadsheet could begin a cell: some split at semicolons or tabs, whatever the quotes.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[-=+@\uff0d\uff1d\uff0b\uff20])")


def without_formulas(text: str) -> str:
    is_number = re.fullmatch(r"[-+]\d+\.?\d*(e[-+]?\d+)?", text)
    return text if is_number else _FORMULA.sub(r"\1'", text)
