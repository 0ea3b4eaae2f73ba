"""Labels positions of 10x10 with a search, trains a small network on them, and compares it with level 5's.

    make python
    PYTHONPATH=build/python python3 examples/python/train_network.py

The network is one layer in NumPy, to need nothing else. The same arrays go into PyTorch with `torch.from_numpy`.
"""
from typing import Any

import numpy as np
from numpy.typing import NDArray

import sobremesa


def softmax(logits: NDArray[Any]) -> NDArray[Any]:
    """Each row as chances."""
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))


def fit(inputs: NDArray[Any], best: NDArray[Any], columns: int) -> NDArray[Any]:
    """The weights of a policy that tends to play `best`, by gradient descent."""
    weights = np.zeros((inputs.shape[1], columns), "float32")
    for _ in range(300):
        weights -= inputs.T @ (softmax(inputs @ weights) - np.eye(columns, dtype="float32")[best]) / len(inputs)
    return weights


def train(count: int, size: str = "10x10") -> tuple[float, float]:
    """How often a policy that is trained on `count` positions finds the best column of others, and level 5's does."""
    games = sobremesa.positions(range(8, 41), size, count=count, level=3, seed=1)
    labels = sobremesa.analyze_many(games, size, nodes=2000)
    planes = sobremesa.encode(games, size).astype("float32")
    columns = planes.shape[3]

    # Positions of one game are neighbours in the sample, so the last tenth is from other games than the rest.
    split = count * 9 // 10
    inputs = np.concatenate([planes[:split], planes[:split, :, :, ::-1]])  # A mirror image is one more example.
    best = np.concatenate([labels.best[:split], columns - 1 - labels.best[:split]])
    weights = fit(inputs.reshape(len(inputs), -1), best, columns)

    logits = planes[split:].reshape(count - split, -1) @ weights
    logits[np.isnan(labels.estimates[split:])] = -np.inf  # Full columns.
    theirs = sobremesa.evaluate(games[split:], size).policy
    wanted = labels.best[split:]
    return float(np.mean(logits.argmax(axis=1) == wanted)), float(np.mean(theirs.argmax(axis=1) == wanted))


if __name__ == "__main__":
    print("The best column is found in {:.0%} by this network, and in {:.0%} by level 5's.".format(*train(10_000)))
