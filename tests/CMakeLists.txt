# Registers every test with CTest. tests/suites.mk selects tests by these labels:
#
# Label        Tests                                                     Run by
# unit         the cmocka unit tests                                     make test, and again with ASan
# cli          the commands                                              make test, and again with ASan
# unsanitized  tests of the commands that a sanitizer build would fail   make test
# scripts      the shell scripts, the makefiles and the include check    make test
# full         other languages and compilers, the problem package,       make test-all
#              installation, and the web page
# threads      the tests that run again with ThreadSanitizer             make test-all
find_library(CMOCKA_LIBRARY cmocka REQUIRED)
find_path(CMOCKA_HEADERS cmocka.h REQUIRED)

# The folders of unit/ match those of src/.
file(GLOB unit_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} unit/*/[!.]*_test.c)

# resources_test makes malloc() and pthread_create() fail, which needs the linker option --wrap.
include(CheckLinkerFlag)
check_linker_flag(C LINKER:--wrap=no_such_function ENIGMATIC_LINKER_WRAPS)
if(NOT ENIGMATIC_LINKER_WRAPS AND NOT DEFINED ENV{CI})
  list(REMOVE_ITEM unit_tests unit/lib/resources_test.c)
  add_test(NAME resources COMMAND ${CMAKE_COMMAND} -E echo
           "skipped: running out of memory and of threads (needs a linker with --wrap)")
  set_tests_properties(resources PROPERTIES LABELS unit SKIP_REGULAR_EXPRESSION skipped)
endif()

# runner_test starts its own executable as a supervisor, which fails if that needs an emulator.
if(CMAKE_CROSSCOMPILING_EMULATOR)
  list(REMOVE_ITEM unit_tests unit/tester/runner_test.c)
endif()

foreach(file ${unit_tests})
  string(REGEX REPLACE ".*/(.*)_test.c" "\\1" name ${file})
  add_executable(${name}_test ${file})
  target_include_directories(${name}_test PRIVATE unit)
  target_include_directories(${name}_test SYSTEM PRIVATE ${CMOCKA_HEADERS})
  target_link_libraries(${name}_test PRIVATE enigmatic_internal enigmatic_static ${CMOCKA_LIBRARY})
  add_test(NAME ${name} COMMAND ${name}_test)
  set_tests_properties(${name} PROPERTIES LABELS unit)
endforeach()

if(TARGET resources_test)
  target_link_options(resources_test PRIVATE
                      LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=pthread_create)
  add_custom_target(threaded DEPENDS solver_threads_test reader_test resources_test enigmatic)
  add_test(NAME threads.solver COMMAND solver_threads_test "threads_*")
  add_test(NAME threads.resources COMMAND resources_test "*thread*")
  add_test(NAME threads.reader COMMAND reader_test)
  set_tests_properties(threads.solver threads.resources threads.reader PROPERTIES LABELS threads)
endif()

# The unit tests and the fuzzers try every code path that the CPU supports. The tests below only
# make CTest list the unsupported code paths as skipped.
add_executable(has_code_path unit/lib/has_code_path.c)
target_link_libraries(has_code_path PRIVATE enigmatic_static)
foreach(code_path plain portable avx2 avx512)
  add_test(NAME path.${code_path} COMMAND has_code_path ${code_path})
  set_tests_properties(path.${code_path} PROPERTIES LABELS unit SKIP_RETURN_CODE 77)
endforeach()

# The python3 on the PATH may be a slow wrapper script, such as pyenv's. The tests start Python many
# times, so they put the folder of the real interpreter first on the PATH.
execute_process(COMMAND python3 -c "import os, sys; print(os.path.dirname(sys.executable))"
                OUTPUT_VARIABLE python_folder OUTPUT_STRIP_TRAILING_WHITESPACE)

# A bats file is one test, and its label is the name of its folder, except for the files listed here.
set(unsanitized_tests cli.docs cli.judging cli.limits)
file(GLOB bats_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     cli/[!.]*.bats full/[!.]*.bats scripts/[!.]*.bats)
foreach(file ${bats_files})
  cmake_path(GET file PARENT_PATH label)
  cmake_path(GET file STEM stem)
  set(name ${label}.${stem})
  if(name IN_LIST unsanitized_tests)
    set(label unsanitized)
  endif()
  add_test(NAME ${name} COMMAND bats --timing ${CMAKE_CURRENT_SOURCE_DIR}/${file})
  set_tests_properties(${name} PROPERTIES LABELS ${label}
                       ENVIRONMENT "ENIGMATIC_BUILD=${PROJECT_BINARY_DIR};PYTHON_FOLDER=${python_folder}")
endforeach()
set_tests_properties(cli.threads PROPERTIES LABELS "cli;threads")

file(GLOB page_tests CONFIGURE_DEPENDS page/[!.]*.test.js)
foreach(file ${page_tests})
  cmake_path(GET file STEM name)
  add_test(NAME page.${name} COMMAND node --test ${file})
  set_tests_properties(page.${name} PROPERTIES LABELS full ENVIRONMENT
      "NODE_PATH=${PROJECT_SOURCE_DIR}/build/npm/node_modules;ENIGMATIC_BUILD=${PROJECT_BINARY_DIR}")
endforeach()

# CTest starts the tests with the highest cost first, so that a slow test does not run alone at the end.
set_tests_properties(full.contest PROPERTIES COST 200)
set_tests_properties(full.install full.languages cli.source cli.judging cli.confinement
                     page.layout page.overflow page.random PROPERTIES COST 100)
