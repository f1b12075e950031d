"""The speed peer: one training and prediction of Eq. 2 in PyTorch, on sparse features."""

import time
import warnings
from pathlib import Path

import numpy as np
import scipy.io
import scipy.sparse
import torch

warnings.filterwarnings("ignore", message="Sparse")


class SparseMatrix:
    """A constant matrix beside its transpose, which autograd would build anew in every epoch."""

    def __init__(self, matrix: scipy.sparse.spmatrix) -> None:
        matrix = scipy.sparse.csr_matrix(matrix, dtype=np.float32)
        matrix.sort_indices()
        self.values = torch.from_numpy(matrix.data.copy())
        matrix.data = np.arange(matrix.nnz)
        self.layouts = [
            (*(torch.from_numpy(a).long() for a in (m.indptr, m.indices, m.data)), m.shape)
            for m in (matrix, matrix.transpose().tocsr())
        ]

    def times(self, dense: torch.Tensor, dropout: bool = False) -> torch.Tensor:
        values = thinned(self.values) if dropout else self.values
        (offsets, columns, _, shape), (t_offsets, t_columns, order, t_shape) = self.layouts
        product = torch.sparse_csr_tensor(offsets, columns, values, shape) @ dense.detach()
        if not torch.is_grad_enabled():
            return product
        transpose = torch.sparse_csr_tensor(t_offsets, t_columns, values[order], t_shape)
        product.requires_grad_().register_hook(lambda above: dense.backward(transpose @ above))
        return product


def thinned(values: torch.Tensor) -> torch.Tensor:
    return 2 * values * (torch.rand_like(values) >= 0.5)


def training_seconds(edges: Path, features: Path, seeds: dict[int, int], threads: int) -> float:
    """Reading the files is not timed."""
    torch.set_num_threads(threads)
    pairs = np.loadtxt(edges, dtype=int, comments="source")
    x = scipy.sparse.csr_matrix(scipy.io.mmread(features))
    size, classes = x.shape[0], max(seeds.values()) + 1
    labelled, labels = torch.tensor(list(seeds)), torch.tensor(list(seeds.values()))

    start = time.perf_counter()
    arcs = scipy.sparse.csr_matrix((np.ones(len(pairs)), pairs.T), (size, size))
    looped = arcs.maximum(arcs.T) + scipy.sparse.eye(size)
    root = np.sqrt(looped.sum(axis=1))
    hop = SparseMatrix(looped.multiply(1 / root).multiply(1 / root.T))
    rows = SparseMatrix(x.multiply(1 / abs(x).sum(axis=1).clip(1e-9)))
    first = torch.nn.init.xavier_uniform_(torch.empty(x.shape[1], 16)).requires_grad_()
    second = torch.nn.init.xavier_uniform_(torch.empty(16, classes)).requires_grad_()
    groups = [{"params": [first], "weight_decay": 5e-4}, {"params": [second]}]
    optimiser = torch.optim.Adam(groups, lr=0.01, fused=True)
    for _ in range(200):
        optimiser.zero_grad()
        hidden = thinned(hop.times(rows.times(first, dropout=True)).relu())
        torch.nn.functional.cross_entropy(hop.times(hidden @ second)[labelled], labels).backward()
        optimiser.step()
    with torch.no_grad():
        hop.times(hop.times(rows.times(first)).relu() @ second).argmax(dim=1)
    return time.perf_counter() - start
