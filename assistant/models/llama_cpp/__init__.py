"""The engine for GGUF models, which runs llama.cpp in a child process."""
