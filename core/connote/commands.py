"""What a plugin's command shares with the built-in ones: options, the terminal and the guard."""

from connote.building.provenance import resources as resources
from connote.building.saving import check_lexicon_output as check_lexicon_output
from connote.cli.report_options import add_report_options as add_report_options
from connote.cli.report_options import check_report_options as check_report_options
from connote.cli.report_options import show_report as show_report
from connote.cli.table_options import add_force as add_force
from connote.cli.table_options import add_scale as add_scale
from connote.cli.table_options import add_table_options as add_table_options
from connote.cli.table_options import table_options as table_options
from connote.cli.target import add_target as add_target
from connote.cli.target import inputs as inputs
from connote.cli.target import pipeline_of as pipeline_of
from connote.cli.target import saved_lexicon as saved_lexicon
from connote.cli.terminal import console as console
from connote.cli.terminal import counted as counted
from connote.cli.terminal import print_columns as print_columns
from connote.cli.terminal import printable as printable
from connote.tables.guard import check_outputs as check_outputs
from connote.tables.guard import check_polarities as check_polarities
