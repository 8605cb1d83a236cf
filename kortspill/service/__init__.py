"""What all front ends share: rooms, which own the conversations, and the speech service."""
