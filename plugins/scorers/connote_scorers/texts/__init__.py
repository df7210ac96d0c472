"""The built-in rules for texts. docs/texts.md explains them.

A text is cleaned (`cleaning`), cut into pieces (`splitting`), looked up (`vocabulary`), joined into
phrases (`phrases`) and weighed in context (`context`, `negation`). `reading` runs those steps, and
`rules` is the component.
"""
