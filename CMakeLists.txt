cmake_minimum_required(VERSION 3.21)

file(STRINGS include/enigmatic.h version_line REGEX "define ENIG_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(enigmatic VERSION ${version} LANGUAGES C
        DESCRIPTION "A solver for the Enigmatic game and the staircase game")

option(ENIGMATIC_TESTS "Build the tests, which need cmocka" OFF)
option(ENIGMATIC_FUZZ "Build the fuzzers, which need clang" OFF)
option(ENIGMATIC_WERROR "Treat warnings as errors" OFF)
option(ENIGMATIC_INSTALL "Add the install and package rules" ${PROJECT_IS_TOP_LEVEL})
set(ENIGMATIC_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
if(NOT WIN32)
  set(THREADS_PREFER_PTHREAD_FLAG ON)
  find_package(Threads REQUIRED)
endif()
include(CheckSymbolExists)

add_compile_definitions(_GNU_SOURCE _FILE_OFFSET_BITS=64)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
                    -Wmissing-prototypes -Wformat=2 -Wno-psabi
                    $<$<BOOL:${ENIGMATIC_WERROR}>:-Werror>)
if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_C_COMPILER_VERSION VERSION_LESS 11)
  add_compile_options(-Wno-missing-field-initializers) # it warns even of designated ones
endif()
include_directories(include src)
if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  add_compile_options(-Wa,-muse-unaligned-vector-move) # gcc does not align its stack for AVX here
endif()
if(ENIGMATIC_SANITIZE)
  add_compile_options(-fsanitize=${ENIGMATIC_SANITIZE} -fno-sanitize-recover=all -UNDEBUG -DENIGMATIC_SANITIZED)
  add_link_options(-fsanitize=${ENIGMATIC_SANITIZE})
endif()
if(ENIGMATIC_FUZZ)
  # Tracing every comparison would make a sort several times slower, and teach the fuzzer nothing.
  add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,stack-depth)
endif()

# The library. The program links the static one, and uses some of its internal headers.
file(GLOB game_sources CONFIGURE_DEPENDS src/game/*.c)
file(GLOB rank_sources CONFIGURE_DEPENDS src/rank/*.c src/rank/games/*.c)
add_library(enigmatic_objects OBJECT
    src/api/about.c src/api/moves.c src/api/one_call.c src/api/solver.c
    src/base/cpu.c src/base/sort.c src/base/team.c
    src/text/array.c src/text/phrase.c src/text/readings.c src/text/token.c
    src/search/rules.c src/search/search.c
    ${game_sources} ${rank_sources})
if(WIN32)
  target_compile_definitions(enigmatic_objects PRIVATE "ENIG_API=__attribute__((dllexport))")
else()
  target_compile_definitions(enigmatic_objects PRIVATE
                             "ENIG_API=__attribute__((visibility(\"default\")))")
endif()
set(objects $<TARGET_OBJECTS:enigmatic_objects>)

# The tuned loops are compiled once for each CPU path that this target can have.
check_symbol_exists(HAVE_128_PATH ${PROJECT_SOURCE_DIR}/src/base/cpu.h ENIGMATIC_128_PATH)
check_symbol_exists(HAVE_AVX_PATHS ${PROJECT_SOURCE_DIR}/src/base/cpu.h ENIGMATIC_AVX_PATHS)
set(vector_paths)
if(ENIGMATIC_128_PATH)
  list(APPEND vector_paths 128)
endif()
if(ENIGMATIC_AVX_PATHS)
  list(APPEND vector_paths avx2 avx512)
endif()
function(add_simd_objects name source path)
  string(TOUPPER SIMD_${path} path_macro)
  add_library(${name} OBJECT ${source})
  target_compile_definitions(${name} PRIVATE ${path_macro} ${ARGN})
endfunction()

foreach(path plain ${vector_paths})
  foreach(bits 32 64)
    add_simd_objects(enigmatic_kernel_${path}_${bits} src/rank/kernel/kernel.c ${path}
                     KEY_BITS=${bits} KERNEL_NAME=enig_kernel_${path}_${bits})
    list(APPEND objects $<TARGET_OBJECTS:enigmatic_kernel_${path}_${bits}>)
  endforeach()
endforeach()
add_library(enigmatic_static STATIC ${objects})
add_library(enigmatic_shared SHARED ${objects})
set_target_properties(enigmatic_static PROPERTIES EXPORT_NAME static)
set_target_properties(enigmatic_shared PROPERTIES EXPORT_NAME enigmatic
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
foreach(library enigmatic_static enigmatic_shared)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME enigmatic)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(${library} PRIVATE ${CMAKE_THREAD_LIBS_INIT})
endforeach()
add_library(enigmatic::enigmatic ALIAS enigmatic_shared)
add_library(enigmatic::static ALIAS enigmatic_static)

# What the program and the tests share, and users of the library do not need.
file(GLOB kit_sources CONFIGURE_DEPENDS src/cases/*.c src/judge/*.c src/toolchain/*.c src/view/*.c)
add_library(enigmatic_kit STATIC ${kit_sources} src/system/child.c
    src/scan/cases.c src/scan/parse.c src/scan/place.c src/scan/parallel.c src/scan/source.c)
target_link_libraries(enigmatic_kit PUBLIC enigmatic_static)
foreach(path ${vector_paths})
  add_simd_objects(enigmatic_parser_${path} src/scan/vector_parse.c ${path}
                   PARSER_NAME=parse_with_${path})
  target_sources(enigmatic_kit PRIVATE $<TARGET_OBJECTS:enigmatic_parser_${path}>)
endforeach()

file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS src/cli/*.c)
add_executable(enigmatic ${cli_sources})
target_link_libraries(enigmatic PRIVATE enigmatic_kit)
if(WIN32)
  enable_language(RC)
  target_sources(enigmatic_kit PRIVATE src/system/windows.c src/system/process_windows.c)
  target_sources(enigmatic PRIVATE packaging/windows.rc)
  target_link_libraries(enigmatic_kit PRIVATE psapi)
  target_link_options(enigmatic_shared PRIVATE -static)
else()
  target_sources(enigmatic_kit PRIVATE src/system/posix.c src/system/process_posix.c src/system/descendants.c)
endif()

add_executable(write_tests contest/package/write_tests.c)
target_link_libraries(write_tests PRIVATE enigmatic_kit)
set_target_properties(write_tests PROPERTIES EXCLUDE_FROM_ALL $<NOT:$<BOOL:${ENIGMATIC_TESTS}>>)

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

# On small cases, calls between files take up to a seventh of the time. So the program has its own
# copy of what each case runs, optimised at link time, and the libraries stay plain object code.
if(NOT CMAKE_CROSSCOMPILING AND NOT ENIGMATIC_SANITIZE AND NOT DEFINED ENIGMATIC_LTO)
  include(CheckIPOSupported)
  check_ipo_supported(RESULT supported)
  set(ENIGMATIC_LTO ${supported} CACHE BOOL "Optimise the program at link time")
endif()
if(ENIGMATIC_LTO)
  target_sources(enigmatic PRIVATE src/game/notation.c src/rank/solver.c src/rank/small.c src/rank/ranking.c
                 src/rank/games/rows.c src/rank/games/staircase.c)
  set_target_properties(enigmatic PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE ON)
endif()

if(ENIGMATIC_INSTALL)
  include(packaging/install.cmake)
endif()
if(ENIGMATIC_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(ENIGMATIC_FUZZ)
  add_subdirectory(fuzz)
endif()
