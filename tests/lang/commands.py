def said_in(command):
    """Return all that the command says, with each house rule under its own key."""
    values = command.said
    rules = dict(values.pop("rules", ()))
    return values | rules
