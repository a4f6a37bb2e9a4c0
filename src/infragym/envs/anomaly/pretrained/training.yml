# The structures that the shipped agent learns from: quick and slow noise, and changes that take
# from a few readings to several hundred to find. Smaller changes would lean it towards its longest
# averages, which an error in a fitted model disturbs most.
tasks:
  - &task
    clean_steps: 500
    watched_steps: 1500  # long enough for every average to fill
    anomaly_probability: 0.5
    anomaly_size: 6
    size_spread: 12
    ar_coefficient: 0.8
  - {<<: *task, ar_coefficient: 0.0, anomaly_size: 3}
  - {<<: *task, ar_coefficient: 0.6, noise_sd: 0.2, tail: 0.3}
  - {<<: *task, ar_coefficient: 0.95, anomaly_size: 10}
