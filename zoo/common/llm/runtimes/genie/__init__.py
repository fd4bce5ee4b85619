"""Qualcomm's Genie, which ChatApp and GenieX also use."""
