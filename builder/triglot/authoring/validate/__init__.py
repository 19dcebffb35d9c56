"""Every rule that seeds must meet. `rules.py` runs them."""
