"""The handlers, which carry out each command."""
