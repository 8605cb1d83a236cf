"""The table as web pages: one for all to see, and one for each seat. Start at `site.py`."""
