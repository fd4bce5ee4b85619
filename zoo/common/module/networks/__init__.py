"""The torch modules that become graphs: transformers' own layers, with the ports and the attention that suit the HTP."""
