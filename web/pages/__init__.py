"""The pages, one module for each group. `templates/` is grouped in the same way."""
