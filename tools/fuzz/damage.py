"""Damage that suits any kind of file."""

from pathlib import Path
from random import Random

NUMBERS = (
    *("0", "-0", "1", "-1", "2", "3", "7", "63", "64", "65", "255", "1000", "-1000", "100000"),
    *("0.5", "-0.5", "0.1", "0.01", "0.001", "1e-9", "1e-320", "0.999999999", "1,5", "1_0"),
    *("1e6", "1e8", "1e9", "-1e9", "2147483647", "2147483648", "9223372036854775808", "1e39"),
    *("1e308", "1e400", "9" * 400, "nan", "inf", "-inf"),
)
FACTORS = (0, 1e-9, 1e-6, 1e-3, 0.03, 0.3, 3, 30, 1e3, 1e6, -1)
WORDS = ("", " ", "x", "true", "null", "é\u202e\u0663", "a\nb", "%s{0}", ".", "..", "a" * 5000)


def odd_text(random: Random) -> str:
    return random.choice(NUMBERS if random.random() < 0.8 else WORDS)


def damage_bytes(path: Path, random: Random) -> None:
    """Cut the file off, or drop, repeat or overwrite a stretch of it."""
    content = path.read_bytes()
    start = random.randint(0, len(content))
    end = start + random.choice((1, 2, 8, 100))
    head, stretch, tail = content[:start], content[start:end], content[end:]
    replacements = (b"", stretch * 2, stretch * 1000, random.randbytes(len(stretch)), b"\0" * 4)
    choices = (b"", head, *(head + replacement + tail for replacement in replacements))
    path.write_bytes(random.choice(choices))
