"""The computer players of Vri åtter."""
