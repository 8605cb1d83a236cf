"""The words of Vri åtter."""
