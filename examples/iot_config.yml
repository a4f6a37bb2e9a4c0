# For `infragym train iot --config` and for AlgorithmFactory.
environment:
  max_steps: 1000
  attack_probability: 0.3
  state_history_length: 10
  action_history_length: 5
  reward_scale: 1.0
  prediction_weight: 0.05
  defence_weight: 0.1
  impact_weight: 1.0
  observation: warnings  # all the other values are the defaults

algorithm: ppo
ppo: {trace_decay: 0.9, decisions: 8192, epochs: 2, minibatch: 512, learning_rate: 0.004}
dqn: {lookahead: 5}
a2c: {trace_decay: 0.9}
