"""What the words of a label say about its stage."""

import re

BENIGN = "benign"
ATTACK = "attack"  # and no word says of which stage

_PLAINLY_BENIGN = (
    r"(benign[eo]?|beg?nin|bening|normale?|legit(imate)?|clean|none|safe|harmless|good|ok"
    r"|(no|non|not) ?(attack|malicious|anomaly|anomalous|intrusion|threat))"
)
# The first that matches wins: a bot's scans and floods are the botnet's traffic.
_KEYWORDS = {
    BENIGN: rf"^{_PLAINLY_BENIGN}( traffic| flows?)?$|(?<!non )(?<!not )\b(benign|background)",
    "botnet": r"botnet|\bbots?\b|mirai|gafgyt|bashlite|okiru|torii|hajime|muhstik|hakai|mozi"
    r"|\b(c ?c|c ?2|cnc|c and c)\b|command (and )?control|heart ?beat|beacon|\bworms?\b",
    "flood": r"ddos|\b(dr)?dos|dos\b|denial|flood|slow ?(loris|http|read|ite)|hulk|golden ?eye"
    r"|\b[lh]oic|smurf|neptune|teardrop|amplification|fragmentation|\bsyn$|udp ?lag|hping",
    "reconnaissance": r"recon(?!nect|fig)|scan|nmap|probe|probing|sweep|fingerprint|discovery"
    r"|enumerat|os detection|\banalysis\b|\bsatan\b|\bsaint\b",
    "foothold": r"brute|patator|password|passwd|dictionary|sparta|[sx]ploit|inject|\bsqli?\b"
    r"|xss|web ?(attack|based)|^web$|uploading|backdoor|shell ?code|rootkit|overflow|heartbleed"
    r"|infilte?ration|exfiltration|theft|keylog|ransom|malware|trojan|file ?download|spoof|pois"
    r"|mitm|man in the middle|hijack|fuzz|malformed|^generic$|\b(r2l|u2r)\b|lateral|foothold",
    ATTACK: r"attack|malicious|anomal|abnormal|intrusion|suspicious|threat|infected"
    r"|\b(non|not) ?(benign|normal)|^bad$",
}
# Some sets name ordinary traffic after the device or the service that made it.
_ORDINARY = (
    r"\b(bulb|lamp|light|plug|camera|cam|doorbell|thermostat|speaker|sensor|tv|hub|alexa|echo"
    r"|thing ?speak|idle|telemetry|browsing|streaming|(mqtt|coap)( publish| subscribe)?)$"
)


def stage_by_keyword(label: str) -> str | None:
    """A stage's name, ATTACK, or None."""
    words = _words(label)
    for stage, keywords in _KEYWORDS.items():
        if re.search(keywords, words):
            return stage
    return BENIGN if re.search(r"\b(normal|legitimate)", words) else None


def is_plainly_benign(label: str) -> bool:
    """Whether the label says benign and no more, so that it is one of that word's spellings."""
    return bool(re.fullmatch(rf"{_PLAINLY_BENIGN}( traffic| flows?)?", _words(label)))


def names_a_device(label: str) -> bool:
    return bool(re.search(_ORDINARY, _words(label)))


def _words(label: str) -> str:
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", label)
    return re.sub(r"[\W_]+", " ", spaced).strip().lower()
