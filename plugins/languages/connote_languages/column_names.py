"""What speakers head their columns, by the English name of the column."""

_NAMES = {
    "de": {"word": "wort", "polarity": "polarität", "total": "summe gesamt"},
    "es": {"word": "palabra", "polarity": "polaridad", "total": "suma"},
    "fr": {"word": "mot", "polarity": "polarité"},
    "it": {"word": "parola", "polarity": "polarità", "total": "totale"},
    "nl": {"word": "woord", "total": "totaal"},
    "pt": {"word": "palavra", "polarity": "polaridade", "total": "soma"},
    "ru": {"word": "слово", "total": "итого"},
    "tr": {"word": "kelime sözcük", "polarity": "etiket duygu", "total": "toplam ortalama"},
}

COLUMN_NAMES = {
    role: " ".join(names[role] for names in _NAMES.values() if role in names)
    for role in ("word", "polarity", "total")
}
"""Every built-in language knows them all: a Turk who lists English words still writes `kelime`."""
