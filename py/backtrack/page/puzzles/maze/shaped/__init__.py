"""What a shaped maze needs of its own on the page. Each is imported when one is first shown."""
