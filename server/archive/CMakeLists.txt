asterism_module(archive campaign json)
