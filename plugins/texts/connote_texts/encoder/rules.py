"""The component."""

from typing import TYPE_CHECKING, Any, ClassVar

import attrs
from attrs.validators import ge, le, optional

from connote import ConnoteError, Entries, Lexicon, Reader
from connote_texts.encoder.head import Fitted
from connote_texts.encoder.model import DEFAULT_MODEL, revision_of
from connote_texts.engine.constants import Constants
from connote_texts.rules import Rules

if TYPE_CHECKING:
    from connote_texts.adapting.adaptation import Adaptation
    from connote_texts.adapting.sample import Sample


@attrs.frozen(kw_only=True)
class Encoder(Rules):
    """Adds a sentence encoder's opinion, fitted to model-labelled sentences, to the lexicon's."""

    name: ClassVar[str] = "encoder"
    works_in_threads: ClassVar[bool] = False  # PyTorch has threads of its own
    model: str = ""
    """A name on the Hugging Face hub, or a folder. If it is left out, a multilingual one."""
    revision: str = ""
    """Its commit on the hub, or a folder's checksum. If it is left out, the present one."""
    trust: float | None = attrs.field(default=None, validator=optional([ge(0), le(1)]))
    """The encoder's weight. If it is left out, a test on the language's words decides."""
    fitted: Fitted | None = None
    """What `connote adapt` learnt from labels."""

    def __attrs_post_init__(self) -> None:
        # Both are filled in, so that manifests, lexicon files and reports state them.
        object.__setattr__(self, "model", self.model or DEFAULT_MODEL)
        object.__setattr__(self, "revision", self.revision or revision_of(self.model))
        if self.fitted and self.fitted.revision != self.revision:
            raise ValueError(
                "this lexicon was adapted with another model. Adapt the original anew."
            )

    @property
    def plain(self) -> Rules:
        """The same rules without the encoder."""
        return Rules(**{name: getattr(self, name) for name in attrs.fields_dict(Constants)})

    def reader(self, lexicon: Entries) -> Reader:
        from connote_texts.encoder.reader import EncoderReader

        return EncoderReader(lexicon, self).read

    def about(self, lexicon: Lexicon, topics: Any, by: Any, has_column: bool) -> Any:
        raise ConnoteError(
            "An encoder can't say what a tone is about. Use --about with a lexicon that has none."
        )

    def fit(self, lexicon: Lexicon, sample: "Sample") -> "Adaptation":
        """Adapt the words as the plain rules do, and then the encoder's part."""
        from connote_texts.encoder.adapting import fit

        return fit(lexicon, self, sample)
