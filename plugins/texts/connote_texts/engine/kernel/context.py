"""The rules by which a word's neighbours change its weight, in the order in which they apply."""

from connote_texts.engine import roles
from connote_texts.engine.constants import Numbers
from connote_texts.engine.kernel.negation import deny, is_deniable, negate
from connote_texts.engine.kernel.sentence import Sentence, counts, edge, has, scale, weigh

_CHANGE = roles.RISE | roles.FALL | roles.ENDING
_TREND_REACH, _ENDING_REACH = 8, 4
_CLEAR = 0.15
"""A judgement that weighs this much is no name just because it has a capital."""
_SMALL = roles.FUNCTION | roles.CLAUSE_END | roles.SIGN
_TITLE_CASE = 0.6
"""Where more than this share of a sentence's words start with a capital, that marks no name."""


def weigh_in_context(sentence: Sentence, present: int, answer: int, constants: Numbers) -> None:
    """Apply each rule that one of the roles `present` sets off. A question may have an `answer`."""
    places = range(sentence.size)
    if present & (roles.CAPITALISED | roles.SHOUTED):
        _capitals(sentence, constants)
    if present & _CHANGE:
        for place in places:
            _trend(sentence, place, constants)
    if present & (roles.NEGATION | roles.PAIRED):
        negate(sentence, constants)
    if present & roles.EXCESS:
        for place in places:
            _excess(sentence, place, constants)
    if present & (roles.DEGREE | roles.ADVERB):
        for place in places:
            if sentence.role[place] & (roles.DEGREE | roles.ADVERB):
                _degree(sentence, place, constants)
    if present & (roles.CONDITION | roles.WISH | roles.CONDITIONAL | roles.CONCESSION):
        for place in places:
            role = sentence.role[place]
            if role & (roles.CONDITION | roles.WISH) or (
                role & roles.CONDITIONAL and _is_unreal(sentence, place)
            ):
                _scale_clause(sentence, place, 1, constants.supposed, roles.SUPPOSED)
            if role & roles.CONCESSION:
                _scale_clause(sentence, place, 1, constants.conceded, roles.CONCEDED)
    if present & roles.CONTRAST:
        _contrast(sentence, constants)
    if answer == roles.NO:
        for place in places:
            if is_deniable(sentence, place) and not sentence.notes[place] & roles.NEGATED:
                deny(sentence, place, constants)
    elif present & roles.QUESTION and not answer:
        _question(sentence, constants)
    if present & roles.EXCLAMATION:
        for place in places:
            scale(sentence, place, constants.stressed, roles.EXCLAIMED)
    _faint(sentence, constants)


def _capitals(sentence: Sentence, constants: Numbers) -> None:
    """Where most words have no capital, one marks a name, and all capitals add stress."""
    words = capitalised = shouted = 0
    for place in range(1, sentence.size):
        role = sentence.role[place]
        words += role & (roles.PUNCTUATION | roles.SIGN) == 0
        capitalised += role & roles.CAPITALISED != 0
        shouted += role & roles.SHOUTED != 0
    is_ordinary = capitalised + shouted < words and capitalised <= _TITLE_CASE * words
    for place in range(sentence.size):
        role = sentence.role[place]
        if role & roles.SHOUTED and is_ordinary and not role & roles.DOUBTFUL:
            scale(sentence, place, constants.stressed, roles.IN_CAPITALS)
        elif role & roles.CAPITALISED and _is_name(sentence, place, is_ordinary):
            sentence.weight[place] = 0


def _is_name(sentence: Sentence, place: int, is_ordinary: bool) -> bool:
    """Where a capital proves nothing, a word is still no name only if its tone is fairly sure."""
    if not has(sentence, place, roles.KNOWN) or has(sentence, place - 1, roles.TITLE):
        return True
    if has(sentence, place, roles.MAYBE_A_NOUN):
        return False
    if is_ordinary and place > 0 and not has(sentence, place - 1, roles.SIGN | roles.DASH):
        return not _is_stray_capital(sentence, place)
    return has(sentence, place, roles.DOUBTFUL) and not has(sentence, place, roles.JUDGEMENT)


def _is_stray_capital(sentence: Sentence, place: int) -> bool:
    """*The Worst hotel* judges. *Grace*, *at Premier* and *Best Buy* don't."""
    if sentence.role[place] & (roles.JUDGEMENT | roles.DOUBTFUL | roles.NAME) != roles.JUDGEMENT:
        return False
    for other in (place - 1, place + 1):
        is_plain = other > 0 and not has(sentence, other, roles.FUNCTION | roles.DEGREE)
        if is_plain and has(sentence, other, roles.CAPITALISED):
            return False
    if has(sentence, place - 1, roles.PREPOSITION):
        return bool(sentence.weight[place] <= -_CLEAR)
    return bool(abs(sentence.weight[place]) >= _CLEAR)


def _trend(sentence: Sentence, place: int, constants: Numbers) -> None:
    """*Unemployment fell* is good news, and *profits fell* is bad. The nearest quantity counts."""
    if not has(sentence, place, _CHANGE) or has(sentence, place, roles.CORRECTED):
        return
    if has(sentence, place, roles.ENDING) and _ends_harm(sentence, place, constants):
        return
    if not has(sentence, place, roles.RISE | roles.FALL):
        return
    quantities = roles.GOOD | roles.ILL
    until = quantities | roles.CLAUSE_END & ~roles.PAUSE
    before, after = edge(sentence, place, -1, until), edge(sentence, place, 1, until)
    is_before = has(sentence, before, quantities)
    if has(sentence, after, quantities) and after - place < place - before:
        is_before = False
    quantity = before if is_before else after
    if not has(sentence, quantity, quantities) or abs(quantity - place) > _TREND_REACH:
        return
    if not has(sentence, quantity, roles.CORRECTED):
        sentence.weight[quantity] = 0
    rises = has(sentence, place, roles.RISE)
    weight = constants.trend if rises == has(sentence, quantity, roles.GOOD) else -constants.trend
    weigh(sentence, place, weight, roles.RISING if rises else roles.FALLING)


def _ends_harm(sentence: Sentence, place: int, constants: Numbers) -> bool:
    """*Escaped injury* and *the strike ended* are good news, and *the ending was dull* is none."""
    for step in (1, -1):
        end = edge(sentence, place, step, roles.CLAUSE_END | roles.CONJUNCTION | roles.JUDGEMENT)
        for harm in range(place + step, end, step):
            is_grim = sentence.weight[harm] <= constants.least_harm
            if (is_grim or has(sentence, harm, roles.ILL)) and abs(harm - place) <= _ENDING_REACH:
                sentence.weight[harm] = 0
                weigh(sentence, place, constants.trend, roles.ENDED)
                return True
    return False


def _excess(sentence: Sentence, place: int, constants: Numbers) -> None:
    """*Too sweet* and *too long* are complaints, and *not too long* is none."""
    target = place + 1
    if not (has(sentence, place, roles.EXCESS) and has(sentence, target, roles.KNOWN)):
        return
    if sentence.notes[target] & roles.NEGATED or has(sentence, place - 1, roles.NEGATOR):
        return
    if sentence.weight[target] < 0 or has(sentence, target, roles.STRONG):
        scale(sentence, target, constants.intensified, roles.INTENSIFIED)
    elif not has(
        sentence, target, roles.CLAUSE_END | roles.FUNCTION | roles.SIGN | roles.CORRECTED
    ):
        sentence.weight[place] = 0
        weigh(sentence, target, constants.complaint, roles.EXCESSIVE)


def _degree(sentence: Sentence, place: int, constants: Numbers) -> None:
    """A word of degree bears on the next polar word, or else the last, and loses its own tone."""
    target = place + 1
    if not has(sentence, place, roles.DEGREE):  # *a great mistake*, but not *lovely clean room*
        goes_on = target + 1 < sentence.size and not has(sentence, target + 1, _SMALL)
        if goes_on and not has(sentence, target, roles.JUDGEMENT):  # *a great horror film*
            return
        if not counts(sentence, target) or sentence.weight[place] * sentence.weight[target] >= 0:
            return
    elif not counts(sentence, target) and not counts(sentence, place):
        skips = has(sentence, target, roles.FUNCTION | roles.DEGREE) and counts(
            sentence, target + 1
        )
        target = target + 1 if skips and not has(sentence, target, roles.CLAUSE_END) else place - 1
    if not counts(sentence, target) or has(sentence, target, roles.SIGN):
        return
    sentence.weight[place] = 0
    if has(sentence, place, roles.DIMINISHER):
        scale(sentence, target, constants.diminished, roles.DIMINISHED)
    elif not sentence.notes[target] & roles.NEGATED or has(sentence, target, roles.SELF_DENIED):
        scale(sentence, target, constants.intensified, roles.INTENSIFIED)


def _is_unreal(sentence: Sentence, place: int) -> bool:
    """*Would be great if…* and *hätte besser sein können* are, but *would recommend* is not."""
    near = edge(sentence, place, 1, roles.NEGATION | roles.ABSOLUTE | roles.COMPARATIVE)
    if near - place <= 3 and near < sentence.size:
        return has(sentence, near, roles.COMPARATIVE)
    return has(
        sentence, edge(sentence, place, 1, roles.CONTRAST | roles.CONDITION), roles.CONDITION
    )


def _contrast(sentence: Sentence, constants: Numbers) -> None:
    """What comes before the last *but* is conceded."""
    is_before = False
    for place in range(sentence.size - 1, -1, -1):
        if is_before:
            scale(sentence, place, constants.conceded, roles.CONCEDED)
        is_before |= sentence.role[place] & roles.CONTRAST != 0


def _question(sentence: Sentence, constants: Numbers) -> None:
    """A question asserts nothing, unless it asks why."""
    end = sentence.size - 1
    if not has(sentence, edge(sentence, end, -1, roles.PAUSE | roles.WHY), roles.WHY):
        _scale_clause(sentence, end, -1, constants.supposed, roles.ASKED)


def _faint(sentence: Sentence, constants: Numbers) -> None:
    """A sentence with so little weight voices no opinion. A correction always does."""
    size = 0.0
    for place in range(sentence.size):
        size += abs(sentence.weight[place])
    if 0 < size < constants.faint_below:
        for place in range(sentence.size):
            if not sentence.role[place] & roles.CORRECTED or sentence.notes[place]:
                scale(sentence, place, constants.faint, roles.FAINT)


def _scale_clause(sentence: Sentence, place: int, step: int, factor: float, note: int) -> None:
    end = edge(sentence, place, step, roles.PUNCTUATION | roles.CONTRAST | roles.SIGN)
    for other in range(place + step, end, step):
        scale(sentence, other, factor, note)
