"""The panel, buttons, speakers and flash."""
