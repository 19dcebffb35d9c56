"""What any program needs: errors, limits, files, tables, schemas and requests to servers."""
