"""One small drawing vocabulary for screen, paper and machines."""
