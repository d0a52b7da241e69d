"""The services that screens run on."""
