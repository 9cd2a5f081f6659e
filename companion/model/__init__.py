"""The values that a match is made of. Nothing here touches the disk."""
