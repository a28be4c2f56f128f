"""Random CUDA programs with known results. docs/internals/testing.md describes the commands."""
