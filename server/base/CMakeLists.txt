asterism_module(base)
