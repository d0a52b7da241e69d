"""The pixel loops, in viper."""
