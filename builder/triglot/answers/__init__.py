"""What a reply says, and whether it answers an item."""
