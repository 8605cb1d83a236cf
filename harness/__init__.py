"""Drivers and simulators that the tests and the benchmarks share. It imports neither."""
