"""Random CUDA programs with known results. docs/testing.md describes the commands."""
