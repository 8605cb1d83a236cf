"""Audio capture: the microphone, echo cancellation, voice activity detection and barge-in."""
