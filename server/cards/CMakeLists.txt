asterism_module(cards base)
