find_package(Boost 1.81 CONFIG REQUIRED)
asterism_module(base Boost::headers)
