"""Cutting, matching and embedding text. Nothing here judges it."""
