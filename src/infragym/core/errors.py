"""Errors that are the input's fault, which the command line shows as one line."""


class InputError(ValueError):
    """A file or an argument is wrong. The message names the file, the place and the cause."""


class NotModelledError(InputError):
    """The input asks for something that would change the result and is not modelled."""
