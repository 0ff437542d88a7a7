"""The numbers and bullets with which people start the lines of a list."""

import re

# Its group is the number.
LIST_MARK = re.compile(r"^\s*(?:\(?([0-9]{1,3})[.)](?![0-9])\s*|[•◦▪·]\s*|[-*–]\s+)(?=\S)")
