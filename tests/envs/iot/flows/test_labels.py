import numpy as np
import pytest

from infragym.core.errors import InputError
from infragym.envs.iot.flows import FlowOptions
from infragym.envs.iot.flows.vocabulary import stage_by_keyword

VOCABULARY = {
    "benign": "BENIGN; BenignTraffic; Normal; normal.; benign_traffic; non-attack; No Attack; None;"
    "legitimate; flow=Background-UDP-Established; flow=From-Normal-V42",
    "reconnaissance": "PortScan; NMAP_OS_DETECTION; Recon-PingSweep; VulnerabilityScan; Analysis;"
    "PartOfAHorizontalPortScan; Reconnaissance; OS_Fingerprint; scanning; Fingerprinting; Probe",
    "foothold": "ARP_poisioning; Metasploit_Brute_Force_SSH; Web Attack - Sql Injection;"
    "Infiltration; Heartbleed; Exploits; Fuzzers; Backdoors; Shellcode; Generic; Theft; password;"
    "FTP-Patator; ransomware;"
    "MITM-ArpSpoofing; DictionaryBruteForce; BrowserHijacking; Uploading_Attack; XSS",
    "botnet": "Bot; C&C; C&C-HeartBeat; Okiru; Mirai-greeth_flood; gafgyt.combo; mirai_scan; Worms",
    "flood": "DOS_SYN_Hping; DDOS_Slowloris; DoS Hulk; DoS GoldenEye; DDoS-ICMP_Fragmentation; dos;"
    "DrDoS_NTP; DDOS attack-HOIC; MQTT_Publish_Flood; TCPDoS",
    "attack": "Malicious; Attack; abnormal; anomaly; non-benign; not normal",
    None: "Zerg; tcp; 3; MQTT_Publish; reconnect",
}


@pytest.mark.parametrize("stage", VOCABULARY)
def test_keywords(stage):
    labels = [label.strip() for label in VOCABULARY[stage].split(";")]
    assert {label: stage_by_keyword(label) for label in labels} == dict.fromkeys(labels, stage)


def relabelled(table, *labels, name="label"):
    return table.drop(columns="label").assign(**{name: np.repeat(labels, 400 // len(labels))})


def test_spellings_of_a_label_are_one_class(table, read):
    spellings = ["Benign", "Benign", "BENIGN ", "normal", "BenignTraffic", "DDoS", "DDoS", "ddos"]
    flows = read(relabelled(table, *spellings))
    assert {name: each["rows"] for name, each in flows.facts["classes"].items()} == {
        "Benign": 250,
        "DDoS": 150,
    }
    assert flows.facts["absent_stages"] == ["reconnaissance", "foothold", "botnet"]


def test_an_unknown_label_is_an_attack_and_is_named(table, read):
    flows = read(relabelled(table, "Benign", "Zerg", "Camera", "DDoS"))
    assert flows.facts["stages"]["Zerg"] == "foothold"
    assert flows.facts["unknown_labels"] == ["Camera", "Zerg"]
    assert any("Camera, Zerg. Set stages" in line for line in flows.lines)


def test_devices_are_benign_where_no_label_says_benign(table, read):
    flows = read(relabelled(table, "Hue_bulb", "MQTT_Publish", "MQTT_Zerg", "MQTT_Flood"))
    assert list(flows.facts["stages"].values()) == ["benign", "benign", "foothold", "flood"]


def test_stages_override_and_ignore(table, read):
    flows = read(table, stages={"mirai": "flood", "Port Scan": "ignore"})
    assert flows.class_names == ("Benign", "DDoS", "Mirai")
    assert set(flows.pools["predictor"].stages) == {0, 4}
    assert flows.facts["passed_over"] == {"ignored PortScan": 100}


@pytest.mark.parametrize(
    ("name", "codes", "benign"),
    [
        ("label", (0, 1), "0"),
        ("Attack", (0.0, 1.0), "0"),
        ("is_malicious", (False, True), "false"),
        ("is_benign", (1, 0), "1"),
    ],
)
def test_a_flag_is_read(name, codes, benign, table, read):
    flows = read(relabelled(table, *codes, name=name))
    assert flows.facts["stages"][benign] == "benign"
    assert "flag" in flows.facts["classes"][benign]["reason"]
    assert set(flows.pools["predictor"].stages) == {0, 2}


@pytest.mark.parametrize("codes", [(0, 1, 2, 3), (-1, 1), (1, 2)])
def test_other_codes_need_stages(codes, table, read):
    coded = relabelled(table, *codes)
    with pytest.raises(InputError, match="column label: cannot tell which of the codes"):
        read(coded)
    stages = read(coded, stages={codes[1]: "benign"}).facts["stages"]
    assert [label for label, stage in stages.items() if stage == "benign"] == [str(codes[1])]


def test_a_flag_beside_codes_tells_which_is_benign(table, read):
    coded = relabelled(table, 2, 0, 1, 3, name="class").assign(label=np.arange(400) >= 100)
    flows = read(coded)
    assert flows.facts["stages"] == {"2": "benign"} | dict.fromkeys("013", "foothold")
    assert flows.facts["left_out"] == {"label": "another label"}


def test_the_label_that_tells_the_stages_is_chosen(table, read):
    table = table.rename(columns={"label": "category"}).assign(
        attack=(np.arange(400) >= 100).astype(int),
        subcategory=np.repeat(["Normal", "Normal", "TCP", "UDP", "HTTP", "A", "B", "C"], 50),
    )
    assert read(table).facts["label"] == "category"
    assert read(table, label="Attack").class_names == ("0", "1")


def test_a_blank_class_takes_the_flag_beside_it(table, read):
    table = relabelled(table, "", "Fuzzers", "Worms", "DoS", name="attack_cat")
    flows = read(table.assign(label=(np.arange(400) >= 100).astype(int)))
    assert flows.facts["classes"]["benign"]["rows"] == 100


def test_a_label_is_found_by_its_values(table, read):
    assert read(table.rename(columns={"label": "what"})).facts["label"] == "what"


@pytest.mark.parametrize(
    ("change", "options", "cause"),
    [
        (lambda t: t.drop(columns="label"), {}, "no column looks like a label"),
        (lambda t: t[:100], {}, "needs a class that is an attack, but has 'Benign'"),
        (
            lambda t: t[100:],
            {},
            "a class that is benign, but has 'PortScan', 'Mirai', 'DDoS'",
        ),
        (lambda t: t[::100], {}, "too few distinct rows"),
        (lambda t: t[["label"]].assign(uid=range(400)), {}, "no column is usable"),
        (None, {"label": "lable"}, "label: there is no column 'lable'; did you mean 'label'"),
        (None, {"stages": {"DDS": "flood"}}, "no row has; did you mean 'DDoS'"),
        (None, {"drop": ["nothing"]}, "drop: there is no column 'nothing'"),
        (None, {"features": ["label"]}, "label is the label"),
        (None, {"time": "proto"}, "column proto: holds no times"),
    ],
)
def test_refusals(change, options, cause, table, read):
    with pytest.raises(InputError, match=rf"flows\.csv.*{cause}"):
        read(change(table) if change else table, **options)


@pytest.mark.parametrize(
    "options",
    [{"stages": {"a": "ddos"}}, {"stages": ["a"]}, {"features": []}, {"drop": 3}, {"label": 3}],
)
def test_a_wrong_option_is_refused_by_name(options):
    with pytest.raises(InputError, match=next(iter(options))):
        FlowOptions(**options)
