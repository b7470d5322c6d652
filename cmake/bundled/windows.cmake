# Libraries that are only headers come from this machine, but its C library's headers must not come with them.
set(headers ${CMAKE_CURRENT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(name IN ITEMS boost CLI fmt nlohmann spdlog xxhash.h)
  file(CREATE_LINK /usr/include/${name} ${headers}/${name} SYMBOLIC)
endforeach()
add_library(headers INTERFACE)
target_include_directories(headers SYSTEM INTERFACE ${headers})
target_link_libraries(spdlog INTERFACE headers)
provide(Boost Boost::headers headers)
provide(CLI11 CLI11::CLI11 headers)
provide(nlohmann_json nlohmann_json::nlohmann_json headers)

foreach(name IN ITEMS json url)
  file(CONFIGURE OUTPUT boost_${name}.cpp CONTENT "#include <boost/${name}/src.hpp>\n")
  bundle(boost_${name} ${headers} ${CMAKE_CURRENT_BINARY_DIR}/boost_${name}.cpp)
  provide(Boost Boost::${name} boost_${name})
endforeach()

add_custom_command(
  OUTPUT sqlite/sqlite3.c sqlite/sqlite3.h
  COMMAND ${CMAKE_COMMAND} -E make_directory sqlite
  COMMAND make --silent -C sqlite -f ${sources}/sqlite3/Makefile.linux-gcc TOP=${sources}/sqlite3 OPTS= sqlite3.c)
add_library(sqlite STATIC ${CMAKE_CURRENT_BINARY_DIR}/sqlite/sqlite3.c)
target_include_directories(sqlite SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/sqlite)
# As Debian builds it, where that matters to us.
target_compile_definitions(sqlite PRIVATE SQLITE_ENABLE_FTS5 SQLITE_ENABLE_COLUMN_METADATA SQLITE_SECURE_DELETE
                                          SQLITE_MAX_VARIABLE_NUMBER=250000)
provide(SQLite3 SQLite::SQLite3 sqlite)

bundle(SQLiteCpp ${sources}/sqlitecpp/include ${sources}/sqlitecpp/src/*.cpp)
target_link_libraries(SQLiteCpp PUBLIC sqlite)
provide(SQLiteCpp SQLiteCpp SQLiteCpp)

# With no word of the processor's features, it builds its portable code.
set(sodium ${sources}/libsodium/src/libsodium)
configure_file(${sources}/libsodium/builds/msvc/version.h ${sodium}/include/sodium/version.h COPYONLY)
bundle(sodium ${sodium}/include ${sodium}/*.c)
target_include_directories(sodium PRIVATE ${sodium}/include/sodium)
target_compile_definitions(sodium PUBLIC SODIUM_STATIC PRIVATE CONFIGURED NATIVE_LITTLE_ENDIAN)
set(SODIUM sodium CACHE STRING "What find_library gives")

# The third of ICU's common library that decoding and normalising reach. The linker names any that is lacking.
set(icu ${sources}/icu/source/common)
set(icu_files
  appendable bmpset bytesinkutil bytestream charstr cmemory cstring edits loadednormalizer2impl normalizer2
  normalizer2impl patternprops putil stringpiece uarrsort ucln_cmn ucmndata ucnv ucnv2022 ucnv_bld ucnv_cb
  ucnv_cnv ucnv_ct ucnv_err ucnv_ext ucnv_io ucnv_lmb ucnv_u16 ucnv_u32 ucnv_u7 ucnv_u8 ucnvbocu ucnvhz
  ucnvisci ucnvlat1 ucnvmbcs ucnvscsu ucptrie udata udatamem udataswp uenum uhash uinvchar umapfile
  umutablecptrie umutex unifilt unifunct uniset unisetspan unistr uobject ustr_cnv ustrfmt ustring ustrtrns
  utf_impl util utrace utrie_swap utypes uvector)
list(TRANSFORM icu_files REPLACE "(.+)" "${icu}/\\1.cpp")
# For time zones and locales, which we never ask for, putil.cpp would bring in another third.
file(CONFIGURE OUTPUT icu_unreached.cpp CONTENT [[
#include <unicode/utypes.h>
extern "C" void uprv_detectWindowsTimeZone() { __builtin_trap(); }
extern "C" void uloc_canonicalize() { __builtin_trap(); }
]])
add_library(icu_common STATIC ${icu_files} ${CMAKE_CURRENT_BINARY_DIR}/icu_unreached.cpp)
target_include_directories(icu_common SYSTEM PUBLIC ${icu})
# It undefines __STRICT_ANSI__, which libstdc++ cannot bear in strict C++20.
set_source_files_properties(${icu}/putil.cpp PROPERTIES COMPILE_OPTIONS -std=gnu++20)
target_compile_definitions(icu_common PUBLIC U_STATIC_IMPLEMENTATION
                           PRIVATE U_COMMON_IMPLEMENTATION UCONFIG_NO_BREAK_ITERATION UCONFIG_NO_FILE_IO
                                   UCONFIG_NO_IDNA UCONFIG_NO_SERVICE UCONFIG_NO_FORMATTING UCONFIG_NO_COLLATION)
target_link_libraries(icu_common PUBLIC icu_data)
provide(ICU ICU::uc icu_common)
