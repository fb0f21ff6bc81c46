"""What real people said they value, from the World Values Survey, after ValuesRAG (arXiv 2501.01031)."""
