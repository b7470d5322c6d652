# The libraries of a download, which needs nothing installed. What Debian has no static library of, for the
# system in hand, is built here from the sources that scripts/package.sh has put in build/sources/.
enable_language(C)
set(sources ${PROJECT_SOURCE_DIR}/build/sources)
set(CMAKE_UNITY_BUILD OFF)
add_compile_options(-w)

# provide(<package> <target> <our library>): `find_package(<package>)` succeeds, and gives that target.
function(provide package target library)
  string(TOLOWER ${package} name)
  file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${name}-config.cmake "")
  file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${name}-config-version.cmake "set(PACKAGE_VERSION_COMPATIBLE TRUE)")
  if(NOT target STREQUAL library)
    add_library(${target} ALIAS ${library})
  endif()
endfunction()

# bundle(<library> <folder of its headers> <pattern of its sources>...)
function(bundle library headers)
  file(GLOB_RECURSE files ${ARGN})
  add_library(${library} STATIC ${files})
  target_include_directories(${library} SYSTEM PUBLIC ${headers})
endfunction()

add_library(spdlog INTERFACE)
target_compile_definitions(spdlog INTERFACE SPDLOG_FMT_EXTERNAL FMT_HEADER_ONLY)
provide(spdlog spdlog::spdlog spdlog)

bundle(pugixml ${sources}/pugixml/src ${sources}/pugixml/src/*.cpp)
provide(pugixml pugixml::pugixml pugixml)

bundle(md4c ${sources}/md4c/src ${sources}/md4c/src/*.c)
set(MD4C md4c CACHE STRING "What find_library gives")
set(MD4C_HTML md4c CACHE STRING "What find_library gives")

include(icu_data.cmake)

if(WIN32)
  include(windows.cmake)
else()
  include(linux.cmake)
endif()
