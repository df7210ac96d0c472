"""What the reports of experiments and of corpora are made of: sections and pages."""

from connote.reports.page import Saveable as Saveable
from connote.reports.page import as_json as as_json
from connote.reports.page import html_page as html_page
from connote.reports.sections import CONTROLS as CONTROLS
from connote.reports.sections import Section as Section
from connote.reports.sections import excerpt as excerpt
from connote.reports.sections import p_value as p_value
from connote.reports.sections import percent as percent
from connote.reports.sections import table as table
