"""The search tree: which twigs are shown, where they stand, their picture, and its panel."""
