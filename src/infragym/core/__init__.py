"""The world contract, random streams, compilation and the adapters."""
