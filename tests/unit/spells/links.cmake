list(APPEND links json)
