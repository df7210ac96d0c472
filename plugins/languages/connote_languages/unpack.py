"""`python -m connote_languages.unpack CODE…` puts those languages' lemmas in the cache."""

import sys

from connote import language_of

if __name__ == "__main__":
    for code in sys.argv[1:]:
        language_of(code).listed_lemma("")
