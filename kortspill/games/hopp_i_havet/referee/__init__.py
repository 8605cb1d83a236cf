"""The referee of Hopp i havet, for real cards."""
