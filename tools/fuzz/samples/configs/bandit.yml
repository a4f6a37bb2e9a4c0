environment: {episode_steps: 8, task_obs: parameters, episodes_per_task: 2}
tasks:
  train: {ranges: {payoffs: [[0.1, 0.2, 0.3], 0.6]}}
  test: [{payoffs: [0.7, 0.8, 0.9]}, {payoffs: [0.9, 0.1, 0.1]}]
observation_engine:
  - faults: {decay: 0.5, bias: 0.1, noise: 0.1, quantise: 0.1, stuck: 0.1, dropout: 0.2, delay: 2}
  - {costly: {sharpness: 5, cost: 0.1}, novelty: {bonus: 1, cell: 0.1, buckets: 16}}
algorithm: dqn
dqn: {learning_rate: 0.001, memory: 1000}
ppo: {epochs: 2, network: mlp}
