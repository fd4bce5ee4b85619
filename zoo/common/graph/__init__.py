"""ONNX emission."""
