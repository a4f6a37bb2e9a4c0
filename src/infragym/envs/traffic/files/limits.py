"""The most that the readers accept, set above what real scenarios need."""

MAX_FILE_BYTES = 2**30  # after decompression
MAX_COMPRESSION_RATIO = 400  # gzip reaches about 1,000 on one repeated byte
MAX_ELEMENT_BYTES = 2**25
MAX_ELEMENTS = 5_000_000  # in one file
MAX_DEPTH = 16
MAX_SECONDS = 10**8  # of any time or duration
MAX_OPEN_SECONDS = 25 * 3600  # of an episode whose configuration sets no end
MAX_AVERAGED_SECONDS = 86_400  # of speeds for routing, each sample of which every row keeps
MAX_MAGNITUDE = 1e9  # of any other number
MIN_POSITIVE = 1e-9  # of a number that may be divided by
MAX_VEHICLES = 2_000_000  # due in one episode, on average
MAX_ALTERNATIVES = 20_000_000  # types and routes to draw from, summed over different journeys
MAX_REPEATED_EDGES = 5_000_000  # and stops, that `repeat` adds to all routes together
