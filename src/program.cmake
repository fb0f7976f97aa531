# The `enigmatic` program. Everything between the library and src/cli goes into enigmatic_internal,
# a static library that the unit tests, the fuzzers and the problem package link too.
file(GLOB_RECURSE internal_sources CONFIGURE_DEPENDS
     src/input/[!.]*.c src/os/[!.]*.c src/testdata/[!.]*.c src/tester/[!.]*.c src/util/[!.]*.c src/view/[!.]*.c)
# These are embedded as text, or compiled once for each instruction set.
list(FILTER internal_sources EXCLUDE REGEX "/toolchain/support/[^/]*$|/vector_parse\\.c$")
# These are for one operating system, and are added back below.
list(FILTER internal_sources EXCLUDE REGEX "(posix|windows|linux|supervisor)\\.c$")
include(src/tester/toolchain/embed.cmake)
add_library(enigmatic_internal STATIC ${internal_sources} ${support_source})
target_link_libraries(enigmatic_internal PUBLIC ${CMAKE_THREAD_LIBS_INIT})
foreach(path ${vector_paths})
  add_simd_objects(enigmatic_parser_${path} src/input/vector_parse.c ${path}
                   PARSER_NAME=parse_with_${path})
  target_sources(enigmatic_internal PRIVATE $<TARGET_OBJECTS:enigmatic_parser_${path}>)
endforeach()

# On small cases, calls between files take up to a seventh of the time. So the program is built from
# the library's sources, with link-time optimisation, and the libraries stay plain object code.
file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS src/cli/[!.]*.c)
add_executable(enigmatic ${cli_sources} ${library_sources} ${kernels})
target_link_libraries(enigmatic PRIVATE enigmatic_internal)
if(NOT CMAKE_CROSSCOMPILING AND NOT ENIGMATIC_SANITIZE AND NOT DEFINED ENIGMATIC_LTO)
  include(CheckIPOSupported)
  check_ipo_supported(RESULT supported)
  set(ENIGMATIC_LTO ${supported} CACHE BOOL "Optimise the program at link time")
endif()
set_target_properties(enigmatic PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE "${ENIGMATIC_LTO}")

if(WIN32)
  enable_language(RC)
  target_sources(enigmatic_internal PRIVATE src/os/windows.c src/tester/runner/process_windows.c)
  target_sources(enigmatic PRIVATE packaging/windows.rc)
  target_link_libraries(enigmatic_internal PRIVATE psapi)
else()
  target_sources(enigmatic_internal PRIVATE src/os/posix.c src/tester/runner/process_posix.c
                 src/tester/runner/supervisor.c)
  # `make cross` sets ENIGMATIC_PLAIN_POSIX, to run the code for macOS and the BSDs on Linux.
  if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT ENIGMATIC_PLAIN_POSIX)
    target_sources(enigmatic_internal PRIVATE src/tester/runner/linux.c
                   src/tester/runner/landlock_linux.c src/tester/runner/procfs_linux.c)
  else()
    target_sources(enigmatic_internal PRIVATE src/tester/runner/other_posix.c)
  endif()
endif()

# Loading a shared libc takes a tenth of a contest-size run, so libc is linked statically if possible.
if(MINGW)
  target_link_options(enigmatic PRIVATE -static)
elseif(NOT CMAKE_CROSSCOMPILING AND NOT ENIGMATIC_SANITIZE)
  include(CheckCSourceRuns)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static-pie)
  check_c_source_runs("int main(void) { return 0; }" ENIGMATIC_STATIC_LIBC)
  unset(CMAKE_REQUIRED_LINK_OPTIONS)
  target_link_options(enigmatic PRIVATE $<$<BOOL:${ENIGMATIC_STATIC_LIBC}>:-static-pie>)
endif()

add_executable(write_tests contest/package/write_tests.c)
target_link_libraries(write_tests PRIVATE enigmatic_internal enigmatic_static)
