"""Microsoft's onnxruntime-genai."""
