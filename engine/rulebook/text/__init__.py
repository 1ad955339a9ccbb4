"""Words and their plurals, marks and line breaks, and text as people save it."""
