"""The networks, in PyTorch. They take the features that `unghost.scan` and `unghost.waveform` make."""
