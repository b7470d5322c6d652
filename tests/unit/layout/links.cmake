set(links base)
