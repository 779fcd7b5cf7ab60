"""The networks, in PyTorch. They take the features that `unghost.waveform` makes."""
