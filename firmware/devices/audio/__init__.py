"""What the box is heard through: the buzzer and the speaker."""
