"""The build: minifier, linker, compiler, module pack and the one-file image."""
