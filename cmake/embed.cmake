# cmake -DFOLDER=<dir> -DFUNCTION=<name> -DOUTPUT=<file.cpp> -P embed.cmake
# Writes a function that returns every file under FOLDER, in order of name. No folder, no files.
set(names)
if(IS_DIRECTORY "${FOLDER}")
  file(GLOB_RECURSE names RELATIVE ${FOLDER} ${FOLDER}/*)
  list(SORT names)
endif()

file(WRITE ${OUTPUT} "#include \"base/embedded.hpp\"\nnamespace asterism {\n")
file(APPEND ${OUTPUT} "const EmbeddedFiles& ${FUNCTION}() {\nstatic const EmbeddedFiles files{\n")
foreach(name IN LISTS names)
  file(SIZE ${FOLDER}/${name} size)
  file(READ ${FOLDER}/${name} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  file(APPEND ${OUTPUT} "{\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(APPEND ${OUTPUT} "};\nreturn files;\n}\n}\n")
