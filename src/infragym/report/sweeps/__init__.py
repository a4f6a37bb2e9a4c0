"""What `infragym sweep` shows: standings, a verdict, and a page."""
