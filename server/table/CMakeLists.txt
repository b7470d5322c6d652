asterism_module(table cards)
