"""Runs a model on a frame: ONNX Runtime on the CPU, PyTorch on CUDA."""
