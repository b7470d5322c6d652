asterism_module(campaign games)
