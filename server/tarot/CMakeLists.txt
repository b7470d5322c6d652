asterism_module(tarot base)
