"""From a microphone or a recording to frames of sound."""
