asterism_module(sheets spells json)
