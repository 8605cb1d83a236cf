"""The hearing benchmark."""
