find_package(doctest REQUIRED)

# Tests spend their time in the libraries, so optimising the tests themselves only slows the build.
add_compile_options(-O0)

add_library(test_main STATIC main.cpp)
target_link_libraries(test_main PUBLIC doctest::doctest)
target_include_directories(test_main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

add_custom_target(unit_tests)

# tests/unit/<module>/ becomes the program <module>_test. A links.cmake in it may set its links and options.
# Tests run from the root of the checkout.
file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
foreach(module IN LISTS folders)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${module}/*.cpp)
  if(NOT sources)
    continue()
  endif()
  set(links ${module})
  set(options "")
  include(${CMAKE_CURRENT_SOURCE_DIR}/${module}/links.cmake OPTIONAL)
  add_executable(${module}_test EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(${module}_test PRIVATE test_main ${links})
  target_compile_options(${module}_test PRIVATE ${options})
  add_dependencies(unit_tests ${module}_test)
  add_test(NAME ${module} COMMAND ${module}_test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()

# All that follows from a new command: the schema, the protocol's tables and a stored entry of each new type.
add_custom_target(generated
                  COMMAND ${CMAKE_COMMAND} -E env KEEP_NEW_ENTRIES=1 $<TARGET_FILE:simulation_test> "-tc=*fixtures*"
                  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
add_dependencies(generated schema)

# If one of these fails, build the target `schema` and commit what it writes.
foreach(file schema constants)
  add_dependencies(unit_tests write_${file})
  add_test(NAME ${file}_is_current COMMAND sh -c "$<TARGET_FILE:write_${file}> | diff protocol/${file}.json -"
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()
add_dependencies(unit_tests write_tables)
add_test(NAME protocol_tables_are_current
         COMMAND sh -c "$<TARGET_FILE:write_tables> protocol/schema.json docs/protocol.md | diff docs/protocol.md -"
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
