"""A worksheet on paper."""
