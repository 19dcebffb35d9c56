"""Making seeds: validating, translating and reviewing them."""
