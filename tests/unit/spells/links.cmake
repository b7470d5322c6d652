set(links games json)
