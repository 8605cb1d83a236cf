"""The embedded Norwegian acoustic model, the weights of its decision, and their tuning."""
