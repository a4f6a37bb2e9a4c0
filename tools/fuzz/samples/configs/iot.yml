environment:
  max_steps: 10
  attack_probability: 0.3
  state_history_length: 3
  action_history_length: 2
  reward_scale: 1
  impact_weight: 1
  terminate: true
  observation: flat
  predictor: true
  pool: defender
  data_options: {}
tasks: {stage_steps: [2, 2, 2, 2], escalation: 0.8, visibility: [1, 1, 0.5, 1], downtime: 2}
observation_engine: {faults: {bias: 0.1, stuck: 0.1}}
