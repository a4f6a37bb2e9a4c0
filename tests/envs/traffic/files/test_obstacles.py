import re

import pytest

from infragym.core.errors import NotModelledError

LANE = '(<lane id="west1-A1_0".*)/>'
EDGE = '(<edge id="west1-A1")(.*>)'
BUS = '<vType id="b" vClass="bus"/><vehicle id="v" type="b" route="r" depart="0"/>'


@pytest.fixture
def edited(junction_net, tmp_path):
    def write(*edits):
        text = junction_net.read_text()
        for pattern, replacement in edits:
            text, count = re.subn(pattern, replacement, text)
            assert count
        path = tmp_path / "edited.net.xml"
        path.write_text(text)
        return {"net-file": path}

    return write


BUSES_ONLY = ('(<lane id="west1-A1_.")', r'\1 allow="bus"')
RESTRICTED = r'<type id="t"><restriction vClass="bus" speed="5"/></type>\1 type="t"\2'


@pytest.mark.parametrize(
    ("edits", "name"),
    [
        ([BUSES_ONLY, (EDGE, r'\1 bidi="A1-west1"\2')], "bidi"),
        ([BUSES_ONLY, (LANE, r'\1><neigh lane="A1-west1_1"/></lane>')], "opposite lane"),
        ([BUSES_ONLY, ('(<connection from="west1-A1")', r'\1 indirect="1"')], "indirect"),
        ([BUSES_ONLY, ('(<connection from="west1-A1")', r'\1 linkIndex2="1"')], "linkIndex2"),
        ([BUSES_ONLY, (LANE, r"\1><novelty/></lane>")], "novelty"),
        ([(LANE, r'\1><stopOffset value="3" vClasses="bus"/></lane>')], "stopOffset"),
        ([(EDGE, r'\1\2<stopOffset value="3" exceptions="passenger"/>')], "stopOffset"),
        ([(EDGE, RESTRICTED)], "speed limit for one vehicle class"),
    ],
)
def test_a_part_is_refused_only_for_the_classes_that_meet_it(edits, name, edited, read):
    options = edited(*edits)
    assert len(read(options=options).departures) == 1
    with pytest.raises(NotModelledError, match=rf"edited\.net\.xml:\d+: .*{name}.*class 'bus'"):
        read(BUS, options=options)
