"""The daemon's dealings with the operating system: systemd, signals and memory."""
