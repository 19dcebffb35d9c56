"""Prompts to responses, and responses to scored lines."""
