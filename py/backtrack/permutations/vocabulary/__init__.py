"""The English words that jumbles know. They are imported when they are first needed."""
