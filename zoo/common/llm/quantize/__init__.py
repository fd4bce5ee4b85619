"""The decoder's float weights and calibration text in, integer weights and encodings out, one block at a time."""
