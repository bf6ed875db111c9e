"""What surrounds every scene: the top bar, messages, help and settings."""
