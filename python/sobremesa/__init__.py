"""Exact solvers, opponents and a coach for Conecta 4, and for Generala in `sobremesa.generala`.

>>> import sobremesa
>>> sobremesa.solve("3342", size="7x6")
-2

Bad input raises ValueError. Other threads run during a search, and Ctrl-C stops it.
"""
from . import generala
from .arrays import Analyses, Evaluations, analyze_many, encode, evaluate
from .connect4 import analyze, bounds, choose, column_scores, outcome, positions, read, review, solve, solve_many
from .position import Bounds, Game, Position

__all__ = ["Bounds", "Game", "Position", "analyze", "bounds", "choose", "column_scores", "generala", "outcome"]
__all__ += ["positions", "read", "review", "solve", "solve_many"]
__all__ += ["Analyses", "Evaluations", "analyze_many", "encode", "evaluate"]
