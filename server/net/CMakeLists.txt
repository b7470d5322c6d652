find_package(Boost 1.81 CONFIG REQUIRED)
find_package(Threads REQUIRED)
# It implements host/http/transport.hpp, which is only a header.
asterism_module(net system Threads::Threads)
target_link_libraries(net PRIVATE Boost::headers)
