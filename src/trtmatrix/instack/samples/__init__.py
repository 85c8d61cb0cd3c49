"""The child of `sample`: pixels go through a reference and an engine, and classes or boxes come out."""
