"""A module for each kind of file, with the three functions of `fuzz.driver.Reader`."""
