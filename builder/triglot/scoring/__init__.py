"""Scoring responses by rule, with no judge."""

from triglot.scoring.scorer import Score, Scorer, score

__all__ = ["Score", "Scorer", "score"]
