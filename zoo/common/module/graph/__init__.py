"""One static ONNX graph: tracing it, simplifying it, measuring its ranges, quantizing it and storing it."""
