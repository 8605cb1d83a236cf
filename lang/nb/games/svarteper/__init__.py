"""The words of Svarteper."""
