"""Text with a solution's digits filled in, as geocachers write their coordinates."""
