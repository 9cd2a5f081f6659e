"""The parts of the Wi-Fi service, which runs as root. The daemon uses only `messages`."""
