import json

import pytest
import yaml

from infragym.core import documents
from infragym.core.documents import read_document, read_sections
from infragym.core.errors import InputError

DATA = {"tasks": {"name": "café", "ranges": [0.5, 2]}}
YAML = "tasks:\n  name: café\n  ranges:\n    - 0.5\n    - 2\n"


@pytest.fixture
def read(tmp_path):
    def read(content, name="a.yml", reader=read_document):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return reader(tmp_path / name)

    return read


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *((text, text) for text in ("1:4", "-3:5:2", "010", "1_2", "0x1F")),
        *{"1e-3": 0.001, "-.5": -0.5, "14": 14, "0": 0, "200_000": 200_000}.items(),
    ],
)
def test_yaml_values_mean_what_they_look_like(read, text, value):
    assert read(f"index: {text}") == {"index": value}


SAVED = {
    "windows.yml": YAML.replace("\n", "\r\n").encode("utf-8-sig"),
    "notepad.yml": YAML.encode("utf-16"),
    "web.yml": YAML.replace(" ", "\xa0"),
    "dumped.yml": yaml.dump({"tasks": {"name": "café", "ranges": (0.5, 2)}}),
    "merged.yml": "tasks: {<<: {name: café, ranges: 1}, ranges: [.5, 2]}",
    "windows.JSON": json.dumps(DATA, ensure_ascii=False).encode("utf-8-sig"),
    "powershell.json": json.dumps(DATA, ensure_ascii=False).encode("utf-16"),
}


@pytest.mark.parametrize("name", SAVED)
def test_files_may_be_saved_in_other_ways(read, name):
    assert read(SAVED[name], name) == DATA


def test_a_no_break_space_in_a_value_is_kept(read):
    assert read("label:\xa0flow\xa0type") == {"label": "flow\xa0type"}


def test_sections_may_be_empty_or_in_capitals(read):
    text = "environment:\n  # episode_steps: 5\nPPO: {Clip: 1}"
    assert read(text, reader=read_sections) == {"ppo": {"Clip": 1}}
    with pytest.raises(InputError, match="'ppo' is given 2 times"):
        read(text + "\nppo: {}", reader=read_sections)


def doubling(entry):
    return "a0: &a0 {x: 1}\n" + "".join(
        f"a{i + 1}: &a{i + 1} {entry.replace('*', f'*a{i}')}\n" for i in range(25)
    )


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.yml", "a:\n\tb: 1", ": line 2: YAML needs spaces here"),
        ("a.yml", "a: [1, 2", ": line 1: .*flow sequence.*stream end"),
        ("a.yml", "a: 1\nb: 2\na: 3", ": line 3: 'a' is given 2 times"),
        ("a.yml", r'a: "C:\data"', ": line 1: .*write a path with /"),
        ("a.yml", r'a: "data\flows.csv"', ": .*control character; write a path with /"),
        ("a.yml", YAML.encode("cp1252"), ": is not plain text in UTF-8"),
        ("a.yml", "a: 2024-02-30", ": line 1: '2024-02-30' is not a valid timestamp"),
        ("a.yml", "a: !!bool maybe", ": line 1: 'maybe' is not a valid bool"),
        ("a.yml", "a: !!python/name:os.getcwd", ": line 1: could not determine a constructor"),
        ("a.yml", "a: &a [*a]", ": line 1: the anchor &a contains itself"),
        ("a.yml", doubling("[*, *]"), r": line \d+: aliases expand to more than 1,000,000"),
        ("a.yml", doubling("{<<: [*, *]}"), r": line \d+: aliases expand to more than 1,000,000"),
        ("a.yml", "[" * 40 + "]" * 40, ": values are nested more than 32 deep"),
        ("a.yml", "- " * 5000, ": values are nested more than 32 deep"),
        ("a.json", "[" * 100_000, ": values are nested more than 32 deep"),
        ("a.json", "", ": line 1: the file is empty"),
        ("a.json", '{"a": 1,\n}', r": line \d: not valid JSON .*comma"),
        ("a.json", '{"a": 1, "a": 2}', ": 'a' is given 2 times"),
        ("a.json", '"é"'.encode("cp1252"), ": is not plain text in UTF-8"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_bad_file_gives_one_line_with_the_place_and_the_cause(read, name, content, cause):
    with pytest.raises(InputError, match=rf"{name}{cause}.*\Z"):
        read(content, name)


@pytest.mark.parametrize("kind", ["YAML", "JSON"])
def test_a_file_past_the_limit_is_not_parsed(read, monkeypatch, kind):
    monkeypatch.setattr(documents, f"MAX_{kind}_BYTES", 1000)
    assert read("1".ljust(1000), f"a.{kind}") == 1
    with pytest.raises(InputError, match="larger than 1,000 bytes"):
        read("1".ljust(1001), f"a.{kind}")
