"""The built-in rules for texts. docs/texts.md explains them.

A text is cleaned (`cleaning`), cut into pieces (`splitting`) and looked up (`vocabulary`), which
leaves a number for each word. The package `kernel` joins those into phrases and weighs them in
context. `reading` runs these steps, and `rules` is the component.
"""
