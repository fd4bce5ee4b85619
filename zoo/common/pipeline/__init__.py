"""The stages that every kind of model goes through."""
