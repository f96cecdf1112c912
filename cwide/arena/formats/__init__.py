"""The schemas of the arena's files, and their migrations.

No live class is stored, so a new field of one changes no file and no key. To change a format,
raise its version, add a migration, and add a sample to `tests/samples` beside the old one.
"""
