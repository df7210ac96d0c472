"""What a user may say about a table, where the file leaves it in doubt."""

import attrs

from connote.errors import ConnoteError


class AmbiguousTableError(ConnoteError):
    """A file can be read in two ways. The message names the option that settles it."""


@attrs.frozen(kw_only=True)
class TableOptions:
    """How to read a table. Whatever is left out is taken from the file."""

    sheet: str | None = None
    """The name of a workbook's sheet, where several could be meant."""
    header: bool | None = None
    """Whether the first row names the columns, where that is in doubt."""
    delimiter: str | None = attrs.field(default=None)
    """The character between the columns, where it is in doubt."""
    encoding: str | None = None
    """That of a file that is not UTF-8. By default, the language's legacy code page."""

    @delimiter.validator
    def _check_delimiter(self, _attribute: object, delimiter: str | None) -> None:
        if delimiter is not None and (len(delimiter) != 1 or delimiter in '"\r\n'):
            raise ConnoteError(f"A delimiter is one character, such as ';', and not {delimiter!r}.")


@attrs.frozen
class TableKind:
    """The `kind` that `check_outputs` accepts. It has no effect: files go by their checksums."""

    columns: object
    restores: object = None
    sheets: object = ()
