# Labels: "unit" needs only cmocka, "threads" is for ThreadSanitizer, and "whole" tests a product
# that sanitizers do not reach.
find_library(CMOCKA_LIBRARY cmocka REQUIRED)
find_path(CMOCKA_HEADERS cmocka.h REQUIRED)

file(GLOB unit_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/unit unit/*_test.c)
list(TRANSFORM unit_tests REPLACE _test.c "")
foreach(name ${unit_tests})
  add_executable(${name}_test unit/${name}_test.c)
  target_include_directories(${name}_test SYSTEM PRIVATE ${CMOCKA_HEADERS})
  target_link_libraries(${name}_test PRIVATE enigmatic_kit ${CMOCKA_LIBRARY})
  add_test(NAME ${name} COMMAND ${name}_test)
  set_tests_properties(${name} PROPERTIES LABELS unit)
endforeach()
target_link_options(resources_test PRIVATE
                    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=pthread_create)

# The unit tests and the fuzzers try every path that the processor has. These list those that it
# lacks as skipped.
add_executable(has_path unit/has_path.c)
target_link_libraries(has_path PRIVATE enigmatic_static)
foreach(path plain portable avx2 avx512)
  add_test(NAME path.${path} COMMAND has_path ${path})
  set_tests_properties(path.${path} PROPERTIES LABELS unit SKIP_RETURN_CODE 77)
endforeach()

add_custom_target(threaded DEPENDS solver_team_test reader_test resources_test enigmatic)
add_test(NAME threads.solver COMMAND solver_team_test "threads_*")
add_test(NAME threads.resources COMMAND resources_test "*thread*")
add_test(NAME threads.reader COMMAND reader_test)
set_tests_properties(threads.solver threads.resources threads.reader PROPERTIES LABELS threads)

# The PATH may have a slow wrapper for Python, which the tests start a thousand times.
execute_process(COMMAND python3 -c "import os, sys; print(os.path.dirname(sys.executable))"
                OUTPUT_VARIABLE python_folder OUTPUT_STRIP_TRAILING_WHITESPACE)

function(add_bats_test name label)
  add_test(NAME cli.${name} COMMAND bats --timing ${CMAKE_CURRENT_SOURCE_DIR}/cli/${name}.bats)
  set_tests_properties(cli.${name} PROPERTIES LABELS ${label}
                       ENVIRONMENT "ENIGMATIC_BUILD=${PROJECT_BINARY_DIR};PYTHON_FOLDER=${python_folder}")
endfunction()

foreach(name explain files gen input messages play solve stress validate)
  add_bats_test(${name} cli)
endforeach()
add_bats_test(threads threads)
foreach(name blame contest diagnosis docs install judging limits programs source)
  add_bats_test(${name} whole)
endforeach()

foreach(name looks play sweep truth)
  add_test(NAME page.${name} COMMAND node --test ${CMAKE_CURRENT_SOURCE_DIR}/page/${name}.test.js)
  set_tests_properties(page.${name} PROPERTIES LABELS whole ENVIRONMENT
      "NODE_PATH=${PROJECT_SOURCE_DIR}/build/npm/node_modules;ENIGMATIC_BUILD=${PROJECT_BINARY_DIR}")
endforeach()

# The longest start first.
set_tests_properties(cli.contest PROPERTIES COST 200)
set_tests_properties(cli.blame cli.install cli.programs cli.source cli.stress page.sweep
                     PROPERTIES COST 100)
