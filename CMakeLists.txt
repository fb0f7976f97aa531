cmake_minimum_required(VERSION 3.21)

file(STRINGS include/enigmatic.h version_line REGEX "define ENIG_VERSION")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(enigmatic VERSION ${version} LANGUAGES C
        DESCRIPTION "A solver for the Enigmatic game and the staircase game")

option(ENIGMATIC_TESTS "Build the tests, which need cmocka" OFF)
option(ENIGMATIC_FUZZ "Build the fuzzers, which need clang" OFF)
option(ENIGMATIC_WERROR "Treat warnings as errors" OFF)
option(ENIGMATIC_INSTALL "Add the install and package rules" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(THREADS_PREFER_PTHREAD_FLAG ON)
find_package(Threads REQUIRED)

add_compile_definitions(_GNU_SOURCE _FILE_OFFSET_BITS=64)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
                    -Wmissing-prototypes -Wformat=2 $<$<BOOL:${ENIGMATIC_WERROR}>:-Werror>)
include_directories(include src)

# The library. The program links the static one, and uses some of its internal headers.
set(library_sources
    src/api.c
    src/base/cpu.c src/base/team.c
    src/game/nim.c src/game/rows.c src/game/sort.c src/game/staircase.c
    src/rank/pile.c src/rank/portable.c src/rank/reduce.c src/rank/tally.c
    src/rank/x86/avx2.c src/rank/x86/avx512.c
    src/search/rules.c src/search/search.c)
add_library(enigmatic_static STATIC ${library_sources})
add_library(enigmatic_shared SHARED ${library_sources})
set_target_properties(enigmatic_static PROPERTIES EXPORT_NAME static POSITION_INDEPENDENT_CODE ON)
set_target_properties(enigmatic_shared PROPERTIES EXPORT_NAME enigmatic
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
if(WIN32)
  target_compile_definitions(enigmatic_shared PRIVATE "ENIG_API=__attribute__((dllexport))")
else()
  target_compile_definitions(enigmatic_shared PRIVATE
                             "ENIG_API=__attribute__((visibility(\"default\")))")
endif()
foreach(library enigmatic_static enigmatic_shared)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME enigmatic)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(${library} PRIVATE Threads::Threads)
endforeach()
add_library(enigmatic::enigmatic ALIAS enigmatic_shared)
add_library(enigmatic::static ALIAS enigmatic_static)

# What the program and the tests share, and users of the library do not need.
add_library(enigmatic_kit STATIC
    src/text/token.c
    src/scan/cases.c src/scan/parse.c src/scan/place.c src/scan/share_out.c src/scan/source.c
    src/scan/x86/avx2.c src/scan/x86/avx512.c)
target_link_libraries(enigmatic_kit PUBLIC enigmatic_static)

add_executable(enigmatic
    src/cli/console.c src/cli/files.c src/cli/main.c src/cli/options.c src/cli/solve.c)
target_link_libraries(enigmatic PRIVATE enigmatic_kit)

# Loading libc takes a tenth of a contest-size run, so link it in where that works.
include(CheckCSourceRuns)
if(NOT CMAKE_CROSSCOMPILING)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static-pie)
  set(CMAKE_REQUIRED_FLAGS -fPIE)
  check_c_source_runs("int main(void) { return 0; }" ENIGMATIC_STATIC_LIBC)
endif()
if(ENIGMATIC_STATIC_LIBC)
  set_target_properties(enigmatic enigmatic_kit PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_link_options(enigmatic PRIVATE -static-pie)
endif()
