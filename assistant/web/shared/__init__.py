"""What the chat page, the API and the operator's pages share."""
