"""`triglot run`: prompts to responses."""
