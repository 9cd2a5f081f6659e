"""Programs that write the manual's generated pages and pictures, and the .po files."""
