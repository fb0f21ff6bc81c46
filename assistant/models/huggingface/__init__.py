"""The engines that run a hub model through transformers and torch."""
