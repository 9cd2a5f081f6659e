"""What stands behind the phone's Settings page. Each change waits for a hold at the box."""
