# Writes the files of added/ into a C table: see added_files in tools.h.
set(added_folder ${CMAKE_CURRENT_LIST_DIR}/support)
file(GLOB_RECURSE added_names CONFIGURE_DEPENDS RELATIVE ${added_folder} ${added_folder}/*)
list(FILTER added_names INCLUDE REGEX "\\.(c|cc|h|java|py|cjs)$")

set(added_entries)
foreach(name ${added_names})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${added_folder}/${name})
  file(READ ${added_folder}/${name} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})
  string(APPEND added_entries "{\"${name}\", (const char[]){${bytes} 0}},\n")
endforeach()

set(added_source ${PROJECT_BINARY_DIR}/added_files.c)
file(CONFIGURE OUTPUT ${added_source} CONTENT "#include \"tester/toolchain/tools.h\"
const added_file added_files[] = {\n${added_entries}{NULL, NULL}};\n")
