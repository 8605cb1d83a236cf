"""The score sheet, for any game that the table does not know."""
