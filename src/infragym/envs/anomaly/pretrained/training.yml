# The structures that the shipped agent learns from: quick and slow noise, and changes that take
# from a few readings to a thousand to find.
tasks:
  - &task
    clean_steps: 750
    watched_steps: 1500
    anomaly_probability: 0.5
    size_spread: 16
    ar_coefficient: 0.8
  - {<<: *task, ar_coefficient: 0.0, anomaly_size: 1}
  - {<<: *task, ar_coefficient: 0.6, noise_sd: 0.2, tail: 0.3}
  - {<<: *task, ar_coefficient: 0.95, anomaly_size: 4}
