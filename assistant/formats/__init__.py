"""The JSON that commands, evaluations and the API read and write."""
