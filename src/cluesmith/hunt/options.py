"""All that a hunt takes, under their headings in the help and on the form."""

from cluesmith.hunt.teams import TeamOptions
from cluesmith.model.options import specs
from cluesmith.model.plan import PRINTING, Plan
from cluesmith.model.sheet_options import HuntReading
from cluesmith.model.translations import text_options

OPTION_GROUPS = {
    "Teams and routes": specs(TeamOptions) | specs(Plan),
    "Printing": PRINTING,
    "Reading the sheet": specs(HuntReading),
}
# The help lists none of the translations, which would fill it.
TRANSLATIONS = text_options()
OPTIONS = {name: spec for group in OPTION_GROUPS.values() for name, spec in group.items()} | TRANSLATIONS
