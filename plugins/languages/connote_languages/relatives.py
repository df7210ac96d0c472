"""The languages whose words turn up in another's texts. English, which all borrow, goes unsaid."""

_CLOSE = {
    "ar": "acm aeb afb ajp apc apd arq ars ary arz ayl",
    "bn": "as ctg syl",
    "cs": "sk",
    "de": "bar gsw hrx lb nds",
    "en": "jam kri pcm sco",
    "es": "an ast ext lad pap",
    "fr": "crs frp gcf ht mfe oc pcd wa",
    "hi": "awa bho doi hne mag mai mwr",
    "hr": "sh",
    "id": "ace ban bbc bew bjn bts btx bug jv mad mak min ms nij su",
    "it": "co fur lij lmo nap pms sc scn vec",
    "lv": "ltg",
    "ms": "iba meo",
    "nb": "nn",
    "nl": "af li",
    "pl": "csb szl",
    "pt": "gl kea mwl",
    "rw": "rn",
    "sh": "hr",
    "tr": "crh gag",
    "uk": "rue",
    "ur": "pnb skr",
    "zh": "hak nan wuu yue",
    "zu": "nd nr ss xh",
}
"""A language, and those that share so many words with it that its words can stand in for theirs."""

_MIXED_IN = {
    "es": "arn ay ca eu gl gn kek mam nhe qu quc yua zap",
    "fr": "aeb arq ary bci ber bm br dyu ff fon kab kg ktu ln lu mg mos rn sg sus ty wo",
    "hi": "gu kok mr ne",
    "it": "mt",
    "ru": "ab ady av ba be bua ce chm cv kaa kbd kk kv ky os sah tg tt tyv udm uk",
    "sw": "ki luo",
    "tl": "bik ceb hil ilo pag pam war",
}
"""A language, and those whose speakers mix it into their own."""


def _inverted(table: dict[str, str]) -> dict[str, tuple[str, ...]]:
    return {code: (lender,) for lender, codes in table.items() for code in codes.split()}


CLOSE, MIXED_IN = _inverted(_CLOSE), _inverted(_MIXED_IN)
