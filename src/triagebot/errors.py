"""The one exception that means "the user can mend this"."""


class InputError(Exception):
    """Bad input or usage. The message is one line that says what, where and what to do."""
