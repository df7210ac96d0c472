"""The rules themselves, on arrays of numbers.

They are plain Python, which runs as it is on a few texts and is compiled by numba for many. So
they keep to what numba knows: loops, numbers, tuples and arrays, and no lists, sets or generators.
"""
