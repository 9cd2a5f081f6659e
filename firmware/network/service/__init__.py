"""The Wi-Fi service, which runs as root. The daemon imports nothing from here."""
