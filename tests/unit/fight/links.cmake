set(links campaign protocol)
