"""Finding the nodes whose polarity is set by rule: who people are, slurs, and numbers.

It is done on English concepts, so it holds in every language that is linked to them.
"""

import re

import numpy as np

from connote import Edges, Flags, Network
from connote_lexicons.mappers.senses.taxonomy import Taxonomy

GROUP_SHARE = 0.25
"""A word names a group if this much of its senses' weight does. It is low, because the other senses
of such words are so often stereotypes: *Christian* for kind, *Jew* for miser."""
MAIN_SHARE = 0.5
"""The same for names, numbers and slurs, whose other senses are innocent: *Victoria*, *fairy*."""
SLUR_ODDS = 2
"""Wordnets put plain words in a slur's concept too, so its slurs must outweigh its plain senses."""

_PERSON = "n person: human being"
_PLACES = """n location: point or extent, n body of water, n geological formation,
    n land: solid part, n road: open way"""
_PEOPLES = """n inhabitant, n native: person, n national, n nomad, n person of color, n ethnic group,
    n race: genetic, n nation: people, n citizenry, n natural language, n religion,
    n religious person, n religionist, n nonreligious person, n disciple, n theism"""
"""Of the kinds of these, the ones with a capital are groups."""
_GROUPS = """
    n atheist, a atheist, a atheistic, n atheism, n agnostic: God, a agnostic: agnostic,
    n agnosticism: religious, n nonbeliever, n nonreligious person, n theist, n deist, n pagan,
    a pagan, n paganism, n gentile, a gentile, n polytheist, n monotheist, n secularist,
    n woman: adult female, n man: adult person, n woman: class, n girl: young, n girl: youthful,
    n boy: youthful, n female: person, n male: person, a female, a male, n lady: polite,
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
    """Flags over all nodes for `identity`, `slur` and `number`."""
    taxonomy, words = Taxonomy(network), len(network.words.spelling)
    people = taxonomy.under(taxonomy.named(_PERSON))
    slurs = people & taxonomy.pointing("usage", taxonomy.named(_SLUR_USAGE))
    slurs = taxonomy.everywhere(slurs | taxonomy.glossed(_SLUR_GLOSS, people))
    places = taxonomy.under(taxonomy.named(_PLACES))
    places = taxonomy.pointing("instance", places) | (places & taxonomy.capitalised())
    groups = taxonomy.everywhere(_groups(taxonomy, places)) & ~slurs
    names = taxonomy.everywhere(taxonomy.pointing("instance", people) | places)
    names = (names | taxonomy.local_names()) & ~slurs
    numbers = taxonomy.under(taxonomy.named(_NUMBERS))
    numbers = taxonomy.everywhere(numbers | taxonomy.pointing("similar_to", numbers))
    total = np.maximum(np.bincount(senses.first, senses.weight, words), 1e-9)

    def share(concepts: Flags) -> np.ndarray:
        return (
            np.bincount(senses.first, senses.weight * concepts[senses.second - words], words)
            / total
        )

    plain, slurring = share(groups), share(slurs)
    is_slur = (slurring >= MAIN_SHARE) & (slurring > SLUR_ODDS * plain)
    is_group = (plain + slurring >= GROUP_SHARE) & (slurring <= SLUR_ODDS * plain)
    is_name = share(names | groups) > MAIN_SHARE
    return {
        "identity": np.r_[(is_group | is_name) & ~is_slur, groups | names],
        "slur": np.r_[is_slur, slurs],
        "number": np.r_[share(numbers) > MAIN_SHARE, numbers],
    }


def _groups(taxonomy: Taxonomy, places: Flags) -> Flags:
    """The concepts for a nationality, ethnicity, religion, sex, gender or orientation."""
    capitalised, network = taxonomy.capitalised(), taxonomy.network
    peoples = taxonomy.named(_PEOPLES) | (
        capitalised & taxonomy.pointing("hypernym", taxonomy.named(_PERSON))
    )
    nouns = taxonomy.under(peoples) & capitalised
    nouns &= ~taxonomy.glossed(_NOT_PLAIN, nouns)
    # An adjective belongs with them if it is spelled as one of them, or is defined by one.
    senses = network.senses
    known = set(network.spellings(senses.word[(nouns | places)[senses.concept]].tolist()))
    adjectives = np.zeros_like(nouns)
    for place in np.flatnonzero((capitalised & (network.concepts.pos == "a"))[senses.concept]):
        concept = senses.concept[place]
        mentioned = re.findall(r"\b[A-Z]\w+", taxonomy.glosses.get(concept, ""))
        mentioned.append(network.words.spelling[senses.word[place]])
        adjectives[concept] |= not known.isdisjoint(mentioned)
    return nouns | adjectives | taxonomy.named(_GROUPS)
