# infragym sweep examples/sweep.yml
# Which learner controls a junction best, with sound sensors and with faulty ones?
world: traffic
scenarios:
  sound: {scenario: junction, duration: 900}
  faulty: {scenario: junction, duration: 900, noise: 0.1, dropout: 0.1}
algorithms: [default, ppo]  # `default` starts from the pretrained policy, and `ppo` from nothing
settings:
  ppo: {learning_rate: [0.005, 0.02]}
seeds: 5
steps: 150000
