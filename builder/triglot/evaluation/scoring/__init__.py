"""Scoring responses by rule, with no judge."""

from triglot.evaluation.scoring.scorer import Score, Scorer, score

__all__ = ["Score", "Scorer", "score"]
