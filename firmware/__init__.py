"""The box: its command line, settings, devices and panel."""

__version__ = "1.2.0"
