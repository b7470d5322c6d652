asterism_module(games table)

# One translation unit for each folder, so that editing a rule recompiles only its feature.
set_target_properties(games PROPERTIES UNITY_BUILD_MODE GROUP)
get_target_property(sources games SOURCES)
foreach(source IN LISTS sources)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(RELATIVE_PATH folder)
  string(MAKE_C_IDENTIFIER ${folder} group)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()
