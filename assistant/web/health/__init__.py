"""Whether each part of a running Adab works."""
