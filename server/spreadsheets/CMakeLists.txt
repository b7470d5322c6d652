asterism_module(spreadsheets games json)
