"""Who may ask: the Host and Origin guards, the table code and the hotspot's sign-in."""
