"""Finding the nodes whose polarity is set by rule: who people are, slurs, and numbers.

It is done on English concepts, so it holds in every language that is linked to them. A language
adds the words that wordnets lack, and the slurs that they list beside a plain word.
"""

import re

import numpy as np

from connote import Edges, Flags, Floats, Network, language_of
from connote_lexicons.mappers.senses.taxonomy import Taxonomy

GROUP_SHARE = 0.25
"""A word names a group, or with a capital is a name, if this much of its senses' weight is so. It
is low because such words' other senses are often stereotypes: *Christian* for kind."""
MAIN_SHARE = 0.5
"""The same for numbers and slurs, whose other senses are innocent: *second*, *fairy*."""
SLUR_ODDS = 2
"""Wordnets put plain words in a slur's concept too, so its slurs must outweigh its plain senses."""

_PERSON = "n person: human being"
_PLACES = """n location: point or extent, n body of water, n geological formation,
    n land: solid part, n road: open way"""
_PEOPLES = """n inhabitant, n native: person, n national, n nomad, n person of color,
    n ethnic group, n race: genetic, n nation: people, n citizenry, n natural language, n religion,
    n religious person, n religionist, n nonreligious person, n disciple, n theism"""
"""Of the kinds of these, the ones with a capital are groups."""
_GROUPS = """
    n atheist, a atheist, a atheistic, n atheism, n agnostic: God, a agnostic: agnostic,
    n agnosticism: religious, n nonbeliever, n nonreligious person, n theist, n deist,
    n pagan: polytheistic, a pagan, n paganism, n polytheist, n monotheist, n secularist,
    n Islam, n Christendom, n Jewry, a evangelical: church, n gypsy,
    n woman: adult female, n man: adult person, n woman: class, n girl: a young, n girl: youthful,
    n boy: youthful, n female: person, n male: person, n lady: polite,
    a female: being the sex, a female: composed, a male: being the sex, a male: composed,
    n hermaphrodite, n intersex, a intersexual: characteristics,
    n homosexual, a homosexual, n homosexuality, a gay: homosexual, n gay man, n lesbian, a lesbian,
    n lesbianism, n bisexual, a bisexual: attracted, n bisexuality: sexual activity,
    n heterosexual, a heterosexual, n heterosexuality, a transgender, n transsexual, a transsexual,
    n transsexualism, n transvestite, a transvestite, n transvestism,
    a black: racial, a white: racial, n person of color, n mestizo, n mulatto, n aborigine"""
_NOT_PLAIN = r"terror|jihad|Satan|extremis|militant|fanatic|assassin"
"""A gloss of a kind of believer that is about deeds."""
_SLUR_USAGE = "n ethnic slur, n disparagement: communication"
_SLUR_GLOSS = r"ethnic slur|(offensive|derogatory|disparaging) (term|name|slang)"
_NUMBERS = "n integer, a cardinal: numerical, a ordinal: numerical"


def find_marks(network: Network, senses: Edges) -> dict[str, Flags]:
    """Flags over all nodes for `identity`, `slur`, `number`, `function` and `negator`."""
    taxonomy, words = Taxonomy(network), len(network.words.spelling)
    people = taxonomy.under(taxonomy.named(_PERSON))
    slurs = people & taxonomy.pointing("usage", taxonomy.named(_SLUR_USAGE))
    slurs |= taxonomy.glossed(_SLUR_GLOSS, people)
    places = taxonomy.pointing("instance", taxonomy.under(taxonomy.named(_PLACES)))
    groups = taxonomy.everywhere(_groups(taxonomy, places) & ~slurs)
    slurs = taxonomy.everywhere(slurs) & ~groups
    names = taxonomy.everywhere(taxonomy.pointing("instance", people) | places)
    names = (names | taxonomy.local_names()) & ~slurs
    numbers = taxonomy.under(taxonomy.named(_NUMBERS))
    numbers = taxonomy.everywhere(numbers | taxonomy.pointing("similar_to", numbers))
    total = np.maximum(np.bincount(senses.first, senses.weight, words), 1e-9)

    def share(concepts: Flags) -> Floats:
        weight = senses.weight * concepts[senses.second - words]
        return np.bincount(senses.first, weight, words) / total

    plain, slurring = share(groups), share(slurs)
    listed_plain, listed_slur = _listed(network)
    is_slur = listed_slur | ((slurring >= MAIN_SHARE) & (slurring > SLUR_ODDS * plain))
    is_slur &= ~listed_plain
    is_group = listed_plain | ((plain + slurring >= GROUP_SHARE) & (slurring <= SLUR_ODDS * plain))
    is_name = share(names | groups) > np.where(taxonomy.capitals, GROUP_SHARE, MAIN_SHARE)
    translated = _Translations(network, has_senses=total > 1e-9)
    is_identity = (is_group | is_name) & ~is_slur
    is_identity |= (translated.share(is_identity) >= MAIN_SHARE) & ~is_slur
    is_number = share(numbers) > MAIN_SHARE
    english, no_concept = language_of("en"), np.zeros_like(slurs)
    return {
        "identity": np.r_[is_identity, groups | names],
        "slur": np.r_[is_slur, slurs],
        "number": np.r_[is_number | (translated.share(is_number) > MAIN_SHARE), numbers],
        "function": np.r_[translated.share_of(english.function_words) > MAIN_SHARE, no_concept],
        "negator": np.r_[translated.share_of(english.negators) >= MAIN_SHARE, no_concept],
    }


class _Translations:
    """What English says of the words that have only translations, as those of a word list do."""

    def __init__(self, network: Network, has_senses: Flags) -> None:
        relations, self._network = network.relations, network
        chosen = relations.named("translation") & (relations.from_word >= 0)
        first, second = relations.from_word[chosen], relations.to_word[chosen]
        own, other = np.r_[first, second], np.r_[second, first]
        english = network.words.language == "en"
        kept = english[other] & ~english[own] & ~has_senses[own]
        self._own, self._english = own[kept], other[kept]

    def share(self, flags: Flags) -> Floats:
        """For each word, the share of its English translations that are flagged."""
        counts = np.bincount(self._own, minlength=len(flags)).clip(1)
        shares: Floats = np.bincount(self._own, flags[self._english], len(flags)) / counts
        return shares

    def share_of(self, english_words: frozenset[str]) -> Floats:
        flags = np.zeros(len(self._network.words.spelling), bool)
        vocabulary = self._network.vocabulary("en")
        flags[[vocabulary[it] for it in english_words if it in vocabulary]] = True
        return self.share(flags)


def _listed(network: Network) -> tuple[Flags, Flags]:
    """The words that their languages list as plain words for groups, and as slurs."""
    plain, slurs = np.zeros((2, len(network.words.spelling)), bool)
    for code in network.languages:
        language, vocabulary = language_of(code), network.vocabulary(code)
        for flags, listed in ((plain, language.group_words), (slurs, language.slurs)):
            forms = (*listed, *map(str.capitalize, listed))
            flags[[vocabulary[it] for it in forms if it in vocabulary]] = True
    return plain, slurs


def _groups(taxonomy: Taxonomy, places: Flags) -> Flags:
    """The concepts for a nationality, ethnicity, religion, sex, gender or orientation."""
    capitalised, network = taxonomy.capitalised(), taxonomy.network
    kinds_of_person = capitalised & taxonomy.pointing("hypernym", taxonomy.named(_PERSON))
    nouns = taxonomy.under(taxonomy.named(_PEOPLES) | kinds_of_person) & capitalised
    nouns &= ~taxonomy.glossed(_NOT_PLAIN, nouns)
    # An adjective belongs with them if it is spelled as one of them, or is defined by one.
    senses = network.senses
    known = set(network.spellings(senses.word[(nouns | places)[senses.concept]].tolist()))
    known |= {f"{word}s" for word in known}
    adjectives = np.zeros_like(nouns)
    for place in np.flatnonzero((capitalised & (network.concepts.pos == "a"))[senses.concept]):
        concept = senses.concept[place]
        mentioned = re.findall(r"\b[A-Z]\w+", taxonomy.glosses.get(concept, ""))
        mentioned.append(network.words.spelling[senses.word[place]])
        adjectives[concept] |= not known.isdisjoint(mentioned)
    return nouns | adjectives | taxonomy.named(_GROUPS)
