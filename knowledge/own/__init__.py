"""What an operator and her visitors add to the shipped notes."""
