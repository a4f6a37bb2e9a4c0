environment:
  scenario: junction
  begin_time: 10
  num_seconds: 50
  delta_time: 5
  yellow_time: 3
  min_green: 5
  max_green: 20
  enforce_max_green: true
  keep_walk_times: true
  ts_ids: [A1]
  time_to_teleport: 20
  max_depart_delay: 10
  waiting_time_memory: 40
  sumo_seed: 1
tasks: [{demand_scale: 2, imbalance: 0.5}, {headway_scale: 1.5, speed_scale: 0.5}]
observation_engine: {faults: {noise: 0.1, dropout: 0.1}}
