"""The attack predictor: an LSTM that JAX trains and the compiled step runs."""
