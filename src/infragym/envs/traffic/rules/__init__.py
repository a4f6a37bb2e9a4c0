"""The compiled rules of the road. One step is one second."""
