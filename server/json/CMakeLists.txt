set(Boost_USE_STATIC_LIBS ON)
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS json)
asterism_module(json base)
target_link_libraries(json PRIVATE Boost::json)
