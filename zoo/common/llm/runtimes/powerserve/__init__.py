"""PowerServe, whose graphs have ports of their own."""
