"""`zoo serve`: HTTP, admission and the queue, for any kind of model. A kind supplies its endpoints."""
