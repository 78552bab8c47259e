"""A static analyzer for CUDA. This package only lets `python -m cudalint` start it."""
