"""The operations that a model is written in, as QDQ or float ONNX; and AIMET's files."""
