"""What a column's name says about it."""

import re

from infragym.envs.iot.flows.columns import squashed

LABEL = "another label"
TIME = "a time"
PORT = "a port"
ADDRESS = "an address"
IDENTIFIER = "a counter or an identifier"

# With one of these, a name is a measurement: orig_ip_bytes, ct_src_dport_ltm, Time_To_Live.
_MEASURE = re.compile(
    r"\b(ct|cnt|count|n|num(?= )|bytes?|pkts?|packets|per|len|length|size|ratio|rate|flags?|ttl"
    r"|live|dur|duration|delta|diff|gap|iat|inter|interarrival|rtt|response|idle|active|since|between"
    r"|mean|avg|std|var|min|max|sum|tot|total|entropy|unique|distinct|same|sm|version)\b"
)
_PATTERNS = {
    PORT: r"\b(s|d|ds|src|dst|dest)?ports?\b|\b(orig|resp) p$|^[sd]pt?$",
    ADDRESS: r"\b(s|d|src|dst|dest)?(ip|ipv[46]|mac|addr|address|host|hostname|oui|vlan)\b"
    r"|\b(orig|resp) h$|^(src|dst|source|destination|sa|da)$|^local (orig|resp)$"
    r"|\b(uri|url|domain|sni|referr?er|subject|issuer|topic|user agent|query|qry name)$",
    TIME: r"\b(ts|[sl]?time|(start|end)time|timestamp|date|datetime|epoch|(first|last) seen)\b"
    r"|^(day|weekday|hour|minute|month|year|start|end)$",
    LABEL: r"\b(labels?|attacks?|class|(sub)?category|cat|malicious|benign|normal|anomaly|anomalous"
    r"|intrusion|threat|malware|family|stage|truth|verdict)\b"
    r"|^(y|target|type|outcome|(traffic|sub) ?type|(true |multi|sub)class)$",
    IDENTIFIER: r"\b(id|uid|uuid|index|idx|seq|sequence|stream|checksum|unnamed|[sd]tcpb|ack raw)\b"
    r"|^(no|row( n[a-z]+)?|counter|serial|tcp ack|tunnel parents|level 0)$"
    r"|^(device|file|capture|scenario|dataset|split|fold)( ?name| type)?$",
}
_STRONG_LABEL = re.compile(r"\b(labels?|attacks?|malicious)\b")


def role_by_name(name: str) -> str | None:
    """Why a column of this name is no feature, if it is none."""
    words = _words(name)
    if squashed(name) in {"number", "weight"}:  # it was set class by class when flows were cut
        return "the size of the sampling window"
    if counted := re.fullmatch(r"(packet|pkt|frame) (number|no|(time|ts))", words):
        return TIME if counted[3] else IDENTIFIER
    if is_measurement(name):
        return LABEL if re.search(r"\blabel\b|\b(attack|anomaly) flag", words) else None
    return next((role for role, pattern in _PATTERNS.items() if re.search(pattern, words)), None)


def is_measurement(name: str) -> bool:
    return bool(_MEASURE.search(_words(name)))


def is_surely_a_label(name: str) -> bool:
    return role_by_name(name) == LABEL and bool(_STRONG_LABEL.search(_words(name)))


def flags_benign(name: str) -> bool:
    """Whether 1 in this column would mean benign, as in `is_normal`."""
    return bool(re.search(r"\b(benign|normal)\b", _words(name))) and not is_surely_a_label(name)


def _words(name: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=\d)(?=[a-z]{3})", " ", name)
    return re.sub(r"[\W_]+", " ", spaced).strip().lower()
