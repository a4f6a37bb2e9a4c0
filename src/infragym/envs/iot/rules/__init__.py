"""The compiled rules of attack and defence."""
