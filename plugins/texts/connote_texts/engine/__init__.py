"""The engine that reads texts. docs/texts.md gives its rules, and `reader` runs these steps:

1. The few texts that need it are rewritten: `cleaning`, `damage` and `ratings`. `offsets` finds the
   way back to the text as it was typed.
2. The `kernel` scans a batch into chunks. Each chunk that is new to `chunks` is cut into pieces by
   `splitting`, and each piece that is new to `forms` is looked up and weighed by `words`.
3. The kernel joins `situations` and `phrases`, applies the rules to each sentence, and adds up.

So Python sees each distinct word once, and only the kernel sees every token. Its arrays are in
`workspace`, `machine_code` compiles it, and `kept` carries the listed words over to the next run.
The tables are `Shared`, and each thread has a `Workspace` of its own for its batch.
"""
