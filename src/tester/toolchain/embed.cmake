# Embeds the files of support/ in the program, as the table support_files of build_steps.h.
set(support_folder ${CMAKE_CURRENT_LIST_DIR}/support)
file(GLOB_RECURSE support_names CONFIGURE_DEPENDS RELATIVE ${support_folder} ${support_folder}/*)
list(FILTER support_names INCLUDE REGEX "\\.(c|h|hpp|java|py|cjs)$")

set(support_entries)
foreach(name ${support_names})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${support_folder}/${name})
  file(READ ${support_folder}/${name} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})
  string(APPEND support_entries "{\"${name}\", (const char[]){${bytes} 0}},\n")
endforeach()

set(support_source ${PROJECT_BINARY_DIR}/support_files.c)
file(CONFIGURE OUTPUT ${support_source} CONTENT "#include \"tester/toolchain/build_steps.h\"
const support_file support_files[] = {\n${support_entries}{NULL, NULL}};\n")
