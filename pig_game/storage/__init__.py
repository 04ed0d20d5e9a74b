"""Everything that is saved: one SQLite file in the user's data folder."""
