"""Many inputs: here, in other processes, or on a Dask cluster, all by the same function."""
