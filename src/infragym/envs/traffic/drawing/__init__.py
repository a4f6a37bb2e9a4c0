"""The network and its vehicles as shapes, for frames and for reports."""
