"""How phones reach the box: its addresses, and its requests to the Wi-Fi service."""
