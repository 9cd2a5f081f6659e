"""What each of the box's menus offers."""
