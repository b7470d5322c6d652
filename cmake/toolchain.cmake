# Designated initialisers leave members at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
# Optimising, g++ cannot see that a small_vector's size is within its room, and warns of each one that moves.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overread>)

# With CMAKE_UNITY_BUILD, each folder is one translation unit. Its files instantiate the same large variants,
# so that is several times faster than compiling them one by one.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0 CACHE STRING "Files in each unit; 0 for a whole folder")

find_program(CCACHE ccache)
if(CCACHE)
  # With a base folder, several checkouts share one cache.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE})
  set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
endif()

find_program(MOLD mold)
if(MOLD AND LINUX)
  add_link_options(-fuse-ld=mold)
endif()
