"""Dialogue management: from a command to what the table does and says."""
