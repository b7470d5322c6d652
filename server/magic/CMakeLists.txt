asterism_module(magic spells)
