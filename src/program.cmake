# The program, and what it shares with the tests and the problem package.
file(GLOB kit_sources CONFIGURE_DEPENDS
     src/cases/*.c src/exam/*.c src/judge/*.c src/report/*.c src/toolchain/*.c src/view/*.c)
include(src/toolchain/embed.cmake)
add_library(enigmatic_kit STATIC ${kit_sources} ${game_parts} ${added_source}
    src/runner/runner.c src/runner/watch.c src/system/arena.c src/system/paths.c
    src/scan/cases.c src/scan/parse.c src/scan/place.c src/scan/parallel.c src/scan/source.c)
target_link_libraries(enigmatic_kit PUBLIC ${CMAKE_THREAD_LIBS_INIT})
foreach(path ${vector_paths})
  add_simd_objects(enigmatic_parser_${path} src/scan/vector_parse.c ${path}
                   PARSER_NAME=parse_with_${path})
  target_sources(enigmatic_kit PRIVATE $<TARGET_OBJECTS:enigmatic_parser_${path}>)
endforeach()

# On small cases, calls between files take up to a seventh of the time. So the program is built from
# the library's sources, with link-time optimisation, and the libraries stay plain object code.
file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS src/cli/*.c)
add_executable(enigmatic ${cli_sources} ${library_sources} ${kernels})
target_link_libraries(enigmatic PRIVATE enigmatic_kit)
if(NOT CMAKE_CROSSCOMPILING AND NOT ENIGMATIC_SANITIZE AND NOT DEFINED ENIGMATIC_LTO)
  include(CheckIPOSupported)
  check_ipo_supported(RESULT supported)
  set(ENIGMATIC_LTO ${supported} CACHE BOOL "Optimise the program at link time")
endif()
set_target_properties(enigmatic PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE "${ENIGMATIC_LTO}")

if(WIN32)
  enable_language(RC)
  target_sources(enigmatic_kit PRIVATE src/system/windows.c src/runner/process_windows.c)
  target_sources(enigmatic PRIVATE packaging/windows.rc)
  target_link_libraries(enigmatic_kit PRIVATE psapi)
else()
  target_sources(enigmatic_kit PRIVATE src/system/posix.c src/runner/process_posix.c src/runner/supervisor.c
                 src/runner/$<IF:$<PLATFORM_ID:Linux>,linux,other_posix>.c)
endif()

# Loading libc takes a tenth of a contest-size run, so link it in where that works.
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
target_link_libraries(write_tests PRIVATE enigmatic_kit enigmatic_static)
