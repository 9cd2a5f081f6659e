"""What every route shares: reading a request, its language, refusals, and static files."""
