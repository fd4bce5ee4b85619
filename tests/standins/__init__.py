"""Stand-ins for what cannot be had here: a phone, the QAIRT SDK and AI Hub. They follow the documented interfaces."""
