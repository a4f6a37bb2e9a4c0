import numpy as np
import pytest

from infragym.envs.anomaly.files import createData, read_readings


@pytest.mark.parametrize(
    ("name", "rows", "missing", "second"),
    [
        ("openbdlm/Example_DISPTEMP_TEMP.csv.gz", 19042, 39, "2013-08-01T01:00:00"),
        ("openbdlm/Example_DISP_INTERVENTION.csv.gz", 19366, 2271, "2013-08-01T01:00:00"),
        ("openbdlm/DATA_Example_DISPTEMP_optim.mat", 3244, 26, "2013-08-01T09:00:00"),
        ("openbdlm/PROJ_CTL_001.mat", 1462, 0, "2000-01-02T00:00:00"),
        ("canari/exp_sine_dependency.csv", 216, 32, 1),
        ("canari/synthetic_exponential_localtrend_periodic.csv", 208, 0, "2023-01-08T00:00:00"),
        ("nab/machine_temperature_system_failure.csv.gz", 22695, 0, "2013-12-02T21:20:00"),
        ("nab/ambient_temperature_system_failure.csv", 7267, 0, "2013-07-04T01:00:00"),
        ("tcpd/uk_coal_employ.json", 105, 2, "1914-01-01T00:00:00"),
        ("tcpd/well_log.json", 675, 0, 1),
    ],
)
def test_rows_gaps_and_times(shared_data, name, rows, missing, second):
    readings = read_readings(shared_data / "anomaly" / name)
    assert len(readings.times) == rows
    assert sum(np.isnan(values).sum() for values in readings.columns.values()) == missing
    assert (readings.label(readings.times[1]), readings.timezone) == (second, None)


def test_openbdlms_three_forms_of_one_record_agree(shared_data):
    folder = shared_data / "anomaly" / "openbdlm"
    names = ("Example_DISP_ANOMALY_DISP.csv", "DATA_Example_DISP_ANOMALY_optim.mat")
    table, data = (read_readings(folder / name) for name in names)
    np.testing.assert_array_equal(table.columns["DISP"], data.columns["DISP"])
    np.testing.assert_array_equal(table.times, data.times)
    np.testing.assert_array_equal(read_readings(folder / "PROJ_CTL_003.mat").times, data.times)
    states, _, _ = createData(folder / "PROJ_CTL_003.mat")
    assert states.loc["2012-04-30", "Baseline"] == pytest.approx(-0.012101, abs=1e-6)
