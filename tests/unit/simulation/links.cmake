set(links protocol archive)
