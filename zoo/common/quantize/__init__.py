"""Any matrix or activation, in torch: float values in, integers and encodings out."""
