"""Check a new sensor file against one frame of a flat wall, square to the sensor at a measured distance in metres:

python examples/new_sensor.py my-sensor.toml wall.npy 2.5
"""

import sys

import numpy as np

import unghost

sensor_file, frame, distance_m = sys.argv[1], sys.argv[2], float(sys.argv[3])
cube = unghost.read_cube(frame, sensor=sensor_file)
echoes = unghost.Cleaner(waveform_model="strongest-echo").label_waveforms(cube, sensor=sensor_file)
wall = echoes.echo_class == 1
if not wall.any():
    sys.exit("No echo was found. Check axes, blind_bins and pulse_bins.")

forward_m, range_m = echoes.xyz[wall, 0], echoes.range_m[wall]
miss_m = np.median((distance_m / forward_m - 1) * range_m)
print(f"# The wall is {np.std(forward_m):.3f} m from flat. If that is over a bin, check the axes and the angles.")
print(f"range_offset_m = {echoes.sensor.range_offset_m + miss_m:.3f}")
print(f"pulse_bins = {np.median(echoes.width_bins[wall]):.1f}")
