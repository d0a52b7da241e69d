"""The tools and file formats of a build: the compiler, UF2 and the one-file image."""
