asterism_module(spreadsheets spells json)
