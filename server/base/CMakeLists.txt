find_package(Boost 1.81 CONFIG REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc data)
asterism_module(base Boost::headers ICU::uc ICU::data)
