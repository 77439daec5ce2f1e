"""The page's part of long multiplication and long division."""
