find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(Threads REQUIRED)
find_package(spdlog REQUIRED)
find_library(SODIUM sodium REQUIRED)
asterism_module(storage system Threads::Threads)
target_link_libraries(storage PRIVATE SQLiteCpp SQLite::SQLite3 spdlog::spdlog ${SODIUM})

file(GLOB migrations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/migrations/*.sql)
add_custom_command(
  OUTPUT migrations.cpp
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/migrations -DFUNCTION=embedded_migrations
          -DOUTPUT=migrations.cpp -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${migrations} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  COMMENT "Embedding the migrations")
target_sources(storage PRIVATE migrations.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/migrations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
