set(links protocol archive)
# Its own code is half of the work, so here optimising pays for itself.
set(options -O1)
