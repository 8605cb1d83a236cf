"""What all card games have in common. No input or output, no Norwegian, no clock."""
