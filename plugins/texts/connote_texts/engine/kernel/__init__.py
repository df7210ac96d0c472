"""The steps that touch every character and every token, on arrays of numbers.

They are plain Python, which runs as it is until `machine_code` has compiled it. So they keep to
what numba knows: loops, numbers, tuples and arrays, and no lists, sets, generators or exceptions.
Compiled, a column is a bare address: it has no length and no slices, and nothing checks an index.
Start reading at `steps`.
"""
