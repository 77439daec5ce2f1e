"""Long multiplication and long division, kept in the form in which books print them."""
