"""Ordinary scans: cells, candidate planes and mirror evidence. NumPy and Numba, with no PyTorch and no files."""
