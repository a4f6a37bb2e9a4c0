world: bandit
scenarios:
  city: {world: traffic, sumocfg: town.sumocfg, duration: 900, signals: [A, B], sensors: roadside}
  junction: {world: traffic, begin: 10, min-green: 5, noise: 0.1, budget: 10, measure: delay}
  bridge: {world: anomaly, data: bridge.csv, regressors: [a, b], episodes: 10}
  office: {world: iot, attacker: stealthy, delay: 1, config: {data: {}, environment: {max_steps: 9}}}
  arms:
    tasks: {ranges: {payoffs: [0, 1]}}
    dropout: 0.1
    config: {environment: {episode_steps: 50}, observation_engine: {faults: {bias: 0.1}}, algorithm: a2c}
algorithms: [default, ppo, dqn]
settings:
  discount: 0.95
  dqn: {lookahead: [1, 5]}
seeds: [10, 11, 12]
steps: 5000
