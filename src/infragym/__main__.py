"""`python -m infragym`."""

import sys

from infragym.cli import main

sys.exit(main())
