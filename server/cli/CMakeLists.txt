find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)
asterism_module(cli host net)
target_link_libraries(cli PRIVATE spdlog::spdlog)

# A debug build leaves the client out, so it needs no npm: serve it with --client-dir build/client.
set(client_folder "")
set(client_page "")
if(NOT CMAKE_BUILD_TYPE STREQUAL Debug)
  find_program(NPM npm REQUIRED)
  set(client_folder ${PROJECT_SOURCE_DIR}/build/client)
  set(client_page ${client_folder}/index.html)
  file(GLOB_RECURSE client_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/client-web/*)
  list(FILTER client_sources EXCLUDE REGEX "/generated/")
  add_custom_command(
    OUTPUT ${client_page}
    COMMAND ${NPM} run --silent build
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    DEPENDS ${client_sources} ${PROJECT_SOURCE_DIR}/protocol/schema.json ${PROJECT_SOURCE_DIR}/protocol/constants.json
            ${PROJECT_SOURCE_DIR}/package-lock.json
    COMMENT "Building the web client")
endif()
add_custom_command(
  OUTPUT client.cpp
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${client_folder} -DFUNCTION=embedded_client -DOUTPUT=client.cpp
          -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${client_page} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  COMMENT "Embedding the web client")
target_sources(cli PRIVATE client.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/client.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(asterism main.cpp)
target_compile_definitions(asterism PRIVATE ASTERISM_VERSION="${PROJECT_VERSION}")
target_link_libraries(asterism PRIVATE cli CLI11::CLI11 $<TARGET_NAME_IF_EXISTS:windows_resources>)

# Unlike glibc's malloc, it frees a block without reading it, and most of ours have left the cache by then.
# The sanitizers bring their own allocator.
find_library(TCMALLOC NAMES tcmalloc_minimal libtcmalloc_minimal.so.4)
if(TCMALLOC AND CMAKE_BUILD_TYPE STREQUAL Release AND NOT ASTERISM_BUNDLED)
  target_link_libraries(asterism PRIVATE ${TCMALLOC})
endif()
