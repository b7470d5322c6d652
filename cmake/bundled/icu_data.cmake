# ICU's data, cut down to its encodings and normal forms. The whole is 31 MB.
find_program(ICUPKG icupkg PATHS /usr/sbin REQUIRED)
file(GLOB whole ${sources}/icu/source/data/in/icudt*l.dat)
cmake_path(GET whole FILENAME name)
string(REGEX REPLACE "l\\.dat$" "_dat" symbol ${name})

execute_process(COMMAND ${ICUPKG} --list ${whole} COMMAND grep -Ev "\\.(cnv|nrm)$|^cnvalias"
                OUTPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/unused.txt COMMAND_ERROR_IS_FATAL ANY)
add_custom_command(OUTPUT ${name} COMMAND ${ICUPKG} --remove unused.txt ${whole} ${name} DEPENDS ${whole})

file(CONFIGURE OUTPUT icu_data.cpp CONTENT [[
asm(".data\n.balign 16\n.globl @symbol@\n@symbol@:\n.incbin \"@CMAKE_CURRENT_BINARY_DIR@/@name@\"\n.text");
]] @ONLY)
add_library(icu_data STATIC ${CMAKE_CURRENT_BINARY_DIR}/icu_data.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/icu_data.cpp PROPERTIES
                            OBJECT_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${name})
provide(ICU ICU::data icu_data)
