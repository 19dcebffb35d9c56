"""A built folder or a release: its manifest, and loading its rows."""
