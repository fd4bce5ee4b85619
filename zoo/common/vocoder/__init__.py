"""HiFi-GAN. Its chunks are in time: one window is compiled, and slid along the spectrogram."""
