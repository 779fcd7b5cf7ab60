"""One scene generator and ray tracer, and a waveform sensor on top of them."""
