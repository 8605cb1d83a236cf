"""The referee of Agurk, for real cards."""
