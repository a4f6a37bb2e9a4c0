"""The world contract, random streams, compilation and the adapters."""

import time

# A source file edited after this moment may differ from the code that this process runs.
IMPORTED_AT = time.time()
