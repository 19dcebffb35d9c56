"""Finding facts in text, as people and models write them."""
