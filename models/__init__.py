"""The embedded speech models, and the code that trains them."""
