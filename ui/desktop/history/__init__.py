"""The History tab, and export."""
