"""Load a sentence encoder, and turn texts of any length into vectors."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
import xxhash

from connote import ConnoteError, Floats, data, progress
from connote_texts.adapting.copies import without_links

DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-mpnet-base-v2"
DEFAULT_REVISION = "4328cf26390c98c5e3c738b4460a05b95f4911f5"
_PIECE = 64
"""The most tokens in a piece of a text. Encoders are trained on sentences, and blur much more."""
_STEP = 256
"""Texts between two reports of progress."""


class Model:
    """A model of sentence-transformers, which takes a GPU if there is one."""

    def __init__(self, name: str, revision: str) -> None:
        self.revision, self._lock = revision, threading.Lock()
        if Path(name).is_dir() and revision != revision_of(name):
            raise ConnoteError(f"The model in {name} has changed: it is not revision {revision}.")
        with _loading(name):
            from sentence_transformers import SentenceTransformer
            from transformers.utils.logging import disable_progress_bar

            disable_progress_bar()
            self._model = SentenceTransformer(name, revision=revision, trust_remote_code=False)

    def vectors(self, texts: Sequence[str]) -> Floats:
        """For each of one or more texts, the mean of its pieces' vectors, at a length of 1."""
        sums = []
        with self._lock, progress.task("Encoding texts", len(texts)) as advance:
            for start in range(0, len(texts), _STEP):
                split = [self._pieces(text) for text in texts[start : start + _STEP]]
                pieces = [piece for own in split for piece in own]
                found = self._model.encode(
                    pieces, normalize_embeddings=True, show_progress_bar=False
                )
                firsts = np.cumsum([0, *map(len, split[:-1])])
                sums.append(np.add.reduceat(np.asarray(found, float), firsts))
                advance(len(split))
        vectors = np.concatenate(sums)
        return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))

    def _pieces(self, text: str) -> list[str]:
        """The whole text, in even pieces that the model takes with room to spare."""
        text = " ".join(without_links(text.encode(errors="replace").decode()).split())
        spans = self._model.tokenizer(
            text, add_special_tokens=False, return_offsets_mapping=True, verbose=False
        )["offset_mapping"]
        count = -(-len(spans) // min(_PIECE, (self._model.max_seq_length or _PIECE) // 2))
        cuts = [spans[len(spans) * piece // count][0] for piece in range(1, count)]
        return [text[start:end] for start, end in pairwise([0, *cuts, len(text)])]


load = cache(Model)
"""A model is loaded once, however many lexicons use it."""


def revision_of(name: str) -> str:
    """The default model's tested commit, another's latest one, or the checksum of a folder."""
    if (folder := Path(name)).is_dir():
        files = sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
        shown = (file for file in files if not any(part.startswith(".") for part in file.parts))
        checksums = "".join(data.checksum(folder / file) for file in shown)
        return xxhash.xxh64_hexdigest(checksums.encode())
    if name == DEFAULT_MODEL:
        return DEFAULT_REVISION
    with _loading(name):
        from huggingface_hub import hf_hub_download

        return Path(hf_hub_download(name, "config.json")).parent.name


@contextmanager
def _loading(name: str) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise ConnoteError(
            f"The encoder needs the extra `encoder` ({error.name or error} is missing). Run"
            " `pip install '.[encoder]'` in connote's folder, or"
            " `pip install sentence-transformers`."
        ) from error
    except Exception as error:  # The hub's client and each format of weights have their own.
        reason = str(error).strip().partition("\n")[0].rstrip(".")
        raise ConnoteError(
            f"Can't load the encoder '{name}': {reason}. Name a model on the Hugging Face hub that"
            " needs no code of its own, and be online for its first use; or name a folder with one."
        ) from error
