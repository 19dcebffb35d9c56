"""Adding and refreshing a language with a translation engine."""
