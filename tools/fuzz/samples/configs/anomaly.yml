environment: {min_level: -5, max_level: 5, min_trend: -0.01, max_reward: 1, etha: 1, withReference: true, anomalies: true}
tasks:
  step_days: 7
  clean_steps: 20
  watched_steps: 10
  cycle_days: 100
  ar_coefficient: 0.8
  ar_sd: 0.2
  noise_sd: 0.1
  tail: 0.1
  tracking_steps: 10
  anomaly_kinds: [1, 1, 0]
  anomaly_size: 2
  anomaly_days: 30
  onset: 0.2
observation_engine: {faults: {noise: 0.1, quantise: 0.1, dropout: 0.1}}
