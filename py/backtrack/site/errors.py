class SiteError(Exception):
    """The site cannot be built or served. The message is a sentence that says what to do."""
