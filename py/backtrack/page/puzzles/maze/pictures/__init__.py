"""A picture of a maze in the page. All but `backdrop` is imported when the first one is opened."""
