# For `infragym train iot --config` and for AlgorithmFactory. The environment's values are its defaults.
environment:
  max_steps: 1000
  attack_probability: 0.3
  state_history_length: 10
  action_history_length: 5
  reward_scale: 1.0
  prediction_weight: 0.05
  defence_weight: 0.1
  impact_weight: 1.0

algorithm: ppo
ppo: {discount: 0.97, trace_decay: 0.8, decisions: 8192, epochs: 2, minibatch: 512}
dqn: {discount: 0.97}
a2c: {discount: 0.97, trace_decay: 0.8}
