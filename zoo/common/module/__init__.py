"""Any model that is a few static graphs, with a little code on the host around them."""
