environment: {max_saccades: 8}
tasks:
  ranges: {width: [1, 3], visual_noise: [0, 0.2]}
  fixed: {distance: 12, motor_noise: 0.1}
  test_share: 0.3
  split: test
observation_engine:
  rule: {b_state: all, task_state: {sighting: "0:2"}, user_state: null, assistant_state: {gaze: [0, 1]}}
  noiserules: [[task_state, sighting, 0, {noise: 0.5}], [assistant_state, gaze, null, {delay: 1}]]
  costly: {sharpness: [b_state, saccades]}
