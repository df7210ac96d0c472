"""The steps that touch every character and every token, on arrays of numbers.

They are plain Python, which runs as it is until `machine_code` has compiled it. So they keep to
what numba knows: loops, numbers, tuples and arrays, and no lists, sets, generators or exceptions.
Start reading at `steps`.
"""
