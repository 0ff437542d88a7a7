"""The web workshop and its API. It keeps no state."""
