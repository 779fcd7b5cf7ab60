"""Waveforms to echoes, tokens and points. NumPy and Numba only: no PyTorch, no files."""
