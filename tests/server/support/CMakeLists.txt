find_package(SQLite3 REQUIRED)
add_library(faulty_disk MODULE EXCLUDE_FROM_ALL faulty_disk.cpp)
target_link_libraries(faulty_disk PRIVATE SQLite::SQLite3)
set_target_properties(faulty_disk PROPERTIES PREFIX "" SUFFIX .so LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
