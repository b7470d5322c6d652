set(links campaign)
