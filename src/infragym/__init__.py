"""Fast reinforcement-learning environments for running and guarding infrastructure."""
