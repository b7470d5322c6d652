# Each header here is implemented twice: in posix/, for Linux and macOS, and in windows/.
if(WIN32)
  file(GLOB sources CONFIGURE_DEPENDS windows/*.cpp)
else()
  file(GLOB sources CONFIGURE_DEPENDS posix/*.cpp)
endif()
add_library(system STATIC ${sources})
target_link_libraries(system PUBLIC base)

if(WIN32)
  target_link_libraries(system PUBLIC advapi32 atomic bcrypt iphlpapi mswsock ole32 shell32 uuid ws2_32)
  configure_file(windows/asterism.rc.in asterism.rc)
  # In a library, nothing would refer to it and the linker would leave it out.
  add_library(windows_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/asterism.rc)
endif()
