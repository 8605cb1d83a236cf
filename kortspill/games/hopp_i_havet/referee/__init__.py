"""With real cards."""
