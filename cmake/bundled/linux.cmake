# Debian has static libraries of all the rest.
set(CMAKE_FIND_LIBRARY_SUFFIXES .a PARENT_SCOPE)

find_library(ICU_COMMON libicuuc.a REQUIRED)
add_library(icu_common INTERFACE)
target_link_libraries(icu_common INTERFACE ${ICU_COMMON} icu_data)
provide(ICU ICU::uc icu_common)
