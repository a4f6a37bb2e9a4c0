"""The monitor's facts in words, for the terminal and the page."""

from collections import defaultdict

from infragym.envs.anomaly.jobs.facts import Facts

_UNITS = {"year": 365.25, "day": 1.0, "hour": 1 / 24, "minute": 1 / 1440, "second": 1 / 86400}
_MOST_NAMES = 4
_MOST_FAULTS = 20


def duration(time: float | None, is_dated: bool) -> str:
    if time is None:
        return "longer than the record"
    if not is_dated:
        return f"{time:.4g}"
    unit = next((name for name, days in _UNITS.items() if time > 0.999 * days), "second")
    count = f"{time / _UNITS[unit]:.3g}"
    return f"{count} {unit}{'s' * (count != '1')}"


def verdict(facts: Facts) -> str:
    count, new = len(facts["alarms"]), "new " * bool(facts["earlier_alarms"])
    found = f"{count or 'No'} {new}alarm{'s' * (count > 1)}"
    watched = sum(column["watched"] for column in facts["columns"].values())
    where = f" in {watched} of {len(facts['columns'])} columns" * (len(facts["columns"]) > 1)
    first = f", the first at {facts['alarms'][0]['time']}" if count else ""
    expected = f"{facts['expected_false_alarms']:.2g} false alarms"
    rate = facts["false_alarms_per_year"]
    yearly = f" ({rate:.2g} a year)" if rate else ""
    faulty = sorted({fault["column"] for fault in facts["faults"] if fault["ongoing"]})
    blind = f" At its end, nothing can be seen of {_some(faulty)}." if faulty else ""
    return (
        f"{found}{where}{first}. With no change, expect {expected} in this record{yearly}.{blind}"
    )


def model_line(column: Facts, is_dated: bool) -> str:
    cycles = [
        cycle["name"] or f"period {duration(cycle['period'], is_dated)}"
        for cycle in sorted(column["cycles"], key=lambda cycle: not cycle["name"])
    ]
    return (
        f"Step {duration(column['step'], is_dated)}; clean until {column['clean_until']} "
        f"({column['clean_readings']:,} readings); {column['watched_readings']:,} watched; "
        f"cycles: {_some(cycles) or 'none'}."
    )


def fault_line(fault: Facts) -> str:
    until = "to the record's end" if fault["ongoing"] else f"to {fault['to']}"
    return f"{fault['column']}: the sensor is {fault['kind']} from {fault['from']} {until}."


def size_of(finding: Facts, is_dated: bool) -> str:
    per = " per year" if is_dated else " per unit of time"
    unit = {"level": "", "trend": per, "acceleration": f"{per}²"}[finding["kind"]]
    return f"{finding['size']:.2g}{unit}"


def lines(facts: Facts) -> list[str]:
    told, columns = [f"{facts['file']}: {facts['rows']:,} rows.", *facts["notes"]], facts["columns"]
    shared = defaultdict(list)  # forty columns often have the same to say
    for name, column in columns.items():
        if column["watched"]:
            for line in model_line(column, facts["is_dated"]), *column["notes"]:
                shared[line].append(name)
        else:
            told.append(f"{name} is not watched: {column['cause']}.")
    told += [f"{_some(names)}: {line}" for line, names in shared.items()]
    faults = sorted(facts["faults"], key=lambda fault: not fault["ongoing"])
    told += map(fault_line, faults[:_MOST_FAULTS])
    if len(faults) > _MOST_FAULTS:
        told.append(f"The report has {len(faults) - _MOST_FAULTS} more faults.")
    told += [
        f"ALARM {alarm['time']} (row {alarm['index']}): {alarm['column']} has moved "
        f"{alarm['direction']} since about {alarm['since']}."
        for alarm in facts["alarms"]
    ]
    return [*told, verdict(facts), f"The report is {facts['report']}"]


def _some(names: list[str]) -> str:
    rest = len(names) - _MOST_NAMES
    return ", ".join(names[:_MOST_NAMES]) + f" and {rest} more" * (rest > 0)
