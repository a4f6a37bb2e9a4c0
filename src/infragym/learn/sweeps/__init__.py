"""Many runs from one file, on local processes or on a Dask cluster, in any world."""
