"""Direct answers to a `Query`, from public facts and the rules in force. See `answering.py`."""
