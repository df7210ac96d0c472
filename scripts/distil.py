"""Distil a multilingual embedding model into weights of character n-grams, for `spelling`.

    pip install torch transformers wordfreq
    python scripts/distil.py VECTORS [LANGUAGE ...]

A ridge regression from the English seeds' vectors to their ratings scores each language's commonest
forms. A second one learns those scores from the forms' n-grams, and only its weights are kept. No
language's own words and no people's ratings take part.

The vectors take a minute a language, and are kept in the folder VECTORS. The rest takes seconds.
"""

import argparse
from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np
import scipy

from connote import Floats, language_of
from connote_refiners import distilled
from connote_refiners.ngrams import COLUMNS, ngrams_in
from connote_seeders.own_words import graded_words

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
FORMS = 25_000
FEWER_FORMS = dict.fromkeys(("bg", "cs", "da", "lt", "lv", "mk", "nb", "sh", "sv", "uk"), 20_000)
FEWER_FORMS["ur"] = 15_000
TEACHER_RIDGE, STUDENT_RIDGE = 1.0, 0.3
BATCH = 128


def forms_of(code: str) -> list[str]:
    """A language's commonest forms; or its shortest lemmas, if wordfreq has no list of it."""
    import wordfreq
    from simplemma.strategies.dictionaries import DefaultDictionaryFactory

    if code == "en":
        return list(graded_words("en"))
    size = FEWER_FORMS.get(code, FORMS)
    if code not in wordfreq.available_languages():
        lemmas = set(DefaultDictionaryFactory().get_dictionary(code).values())
        plain = [it for it in lemmas if it.islower() and it.isalpha()]
        return sorted(plain, key=lambda it: (len(it), it))[:size]
    forms = [it for it in wordfreq.top_n_list(code, size) if it[0].isalpha()]
    in_own_script = [it for it in forms if not it.isascii()]
    return in_own_script if len(in_own_script) > 0.8 * len(forms) else forms


@cache
def embedder() -> Callable[[list[str]], Floats]:
    """A function from words to their mean-pooled vectors of length 1."""
    import torch
    from transformers import AutoModel, AutoTokenizer

    tokenizer, model = AutoTokenizer.from_pretrained(MODEL), AutoModel.from_pretrained(MODEL)
    model = torch.ao.quantization.quantize_dynamic(model.eval(), {torch.nn.Linear})

    def embed(words: list[str]) -> Floats:
        pieces = tokenizer(words)["input_ids"]
        lengths = np.array([len(it) for it in pieces])
        vectors = np.empty((len(words), model.config.hidden_size), np.float16)
        for length in np.unique(lengths):  # words of one length need no padding
            places = np.flatnonzero(lengths == length)
            for batch in np.array_split(places, -(-len(places) // BATCH)):
                with torch.inference_mode():
                    states = model(torch.tensor([pieces[it] for it in batch])).last_hidden_state
                vectors[batch] = torch.nn.functional.normalize(states.mean(1)).numpy()
        return vectors

    return embed


def embedded(code: str, folder: Path) -> tuple[list[str], Floats]:
    path = folder / f"{code}.npz"
    if not path.exists():
        words = forms_of(code)
        np.savez(path, words=np.array(words), vectors=embedder()(words))
    with np.load(path) as file:
        return file["words"].tolist(), file["vectors"].astype(np.float32)


def pleasantness(folder: Path) -> Floats:
    """The direction among the vectors in which English words grow more pleasant."""
    words, vectors = embedded("en", folder)
    vectors -= vectors.mean(axis=0)
    values = np.array([*map(graded_words("en").get, words)])
    penalty = TEACHER_RIDGE * np.eye(vectors.shape[1])
    return np.linalg.solve(vectors.T @ vectors + penalty, vectors.T @ values)


def student(code: str, words: list[str], scores: Floats) -> Floats:
    """The n-grams' weights that give these scores. Rare n-grams are penalised least."""
    grams = ngrams_in(words, language_of(code))
    seen = np.bincount(grams.column, minlength=COLUMNS)
    rarity = np.log((len(words) + 1) / (seen + 1))
    rarity /= rarity[grams.column].mean()
    values = rarity[grams.column] * distilled.shares(grams, len(words))
    rows = scipy.sparse.csr_array((values, grams), shape=(len(words), COLUMNS))
    fitted: Floats = scipy.sparse.linalg.lsqr(rows, scores, STUDENT_RIDGE**0.5, iter_lim=20)[0]
    return rarity * fitted


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("vectors", metavar="VECTORS", type=Path)
    parser.add_argument("codes", metavar="LANGUAGE", nargs="*", help="by default, those shipped")
    arguments = parser.parse_args()
    arguments.vectors.mkdir(parents=True, exist_ok=True)
    direction = pleasantness(arguments.vectors)
    for code in arguments.codes or sorted(it.stem for it in distilled.FOLDER.glob("*.npz")):
        words, vectors = embedded(code, arguments.vectors)
        scores = vectors @ direction
        weights = student(code, words, scores - np.median(scores))  # most words are neutral
        steps = (weights / distilled.STEP).round().clip(-127, 127).astype(np.int8)
        np.savez_compressed(path := distilled.FOLDER / f"{code}.npz", weights=steps)
        print(f"{code}: {len(words):,} forms, {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
