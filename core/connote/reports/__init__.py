"""What the reports of experiments and of corpora are made of: sections and pages."""

from connote.reports.page import Saveable, as_json, html_page
from connote.reports.sections import CONTROLS, Section, excerpt, p_value, percent, table

__all__ = [
    "CONTROLS",
    "Saveable",
    "Section",
    "as_json",
    "excerpt",
    "html_page",
    "p_value",
    "percent",
    "table",
]
