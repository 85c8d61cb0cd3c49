"""trtmatrix beside its peers: `python -m benchmarks KEY`. docs/benchmark.md has the method and figures."""
