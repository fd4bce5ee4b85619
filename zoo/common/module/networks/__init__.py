"""The torch modules that become graphs: transformers' own layers, with ports and attention that suit the HTP."""
