from kortspill.binding import values_of


def said_in(command):
    """Return all that the command says, with each house rule under its own key."""
    values = values_of(command)
    rules = dict(values.pop("rules", ()))
    return values | rules
