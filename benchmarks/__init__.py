"""Speed and memory, measured beside our peers. Run `python -m benchmarks`."""
