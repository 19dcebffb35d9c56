"""Fills a pack's word lists from translations of the probes, and of lessons like them."""
