"""A built folder to a release on the Hub, and the difference between two."""
