"""Language models: several engines behind one LangChain chat model."""
