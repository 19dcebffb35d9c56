"""Seeds or a corpus to a dataset folder."""
