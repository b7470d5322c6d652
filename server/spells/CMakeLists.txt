asterism_module(spells tarot)
