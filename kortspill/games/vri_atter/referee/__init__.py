"""The referee of Vri åtter, for real cards."""
