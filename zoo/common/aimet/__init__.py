"""AIMET's form of a graph: a float ONNX model, and a file of encodings."""
