# Builds the library. The options below add the program, the install rules, the tests and the fuzzers.
cmake_minimum_required(VERSION 3.21)

file(STRINGS include/enigmatic.h version_line REGEX "define ENIG_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(enigmatic VERSION ${version} LANGUAGES C
        DESCRIPTION "A solver for the Enigmatic game and the staircase game")

option(ENIGMATIC_PROGRAM "Build the enigmatic program as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(ENIGMATIC_TESTS "Build the tests, which need cmocka" OFF)
option(ENIGMATIC_FUZZ "Build the fuzzers, which need clang" OFF)
option(ENIGMATIC_WERROR "Treat warnings as errors" OFF)
option(ENIGMATIC_INSTALL "Add the install and package rules" ${PROJECT_IS_TOP_LEVEL})
set(ENIGMATIC_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type, such as Release or Debug" FORCE)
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

add_compile_definitions(_GNU_SOURCE _FILE_OFFSET_BITS=64 $<$<BOOL:${MINGW}>:__USE_MINGW_ANSI_STDIO=1>)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
                    -Wmissing-prototypes -Wformat=2 -Wno-psabi
                    $<$<BOOL:${ENIGMATIC_WERROR}>:-Werror>)
if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_C_COMPILER_VERSION VERSION_LESS 11)
  # Before version 11, GCC gives this warning even for designated initialisers.
  add_compile_options(-Wno-missing-field-initializers)
endif()
include_directories(include src)
if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  # On 64-bit Windows, GCC does not align the stack for AVX, so an aligned move could crash.
  add_compile_options(-Wa,-muse-unaligned-vector-move)
endif()
if(ENIGMATIC_SANITIZE)
  add_compile_options(-fsanitize=${ENIGMATIC_SANITIZE} -fno-sanitize-recover=all -UNDEBUG -DENIGMATIC_SANITIZED)
  add_link_options(-fsanitize=${ENIGMATIC_SANITIZE})
endif()
if(ENIGMATIC_FUZZ)
  # Tracing every comparison would make sorting several times slower, and would not help the fuzzer
  # to find new inputs.
  add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,stack-depth)
endif()

# The library. The program uses some of its internal headers too. The patterns leave out hidden
# files, such as the ._cpu.c that macOS may put beside cpu.c.
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/lib/[!.]*.c)
list(REMOVE_ITEM library_sources ${PROJECT_SOURCE_DIR}/src/lib/solver/kernel/kernel.c)
add_library(enigmatic_objects OBJECT ${library_sources})
if(WIN32)
  target_compile_definitions(enigmatic_objects PRIVATE "ENIG_API=__attribute__((dllexport))")
else()
  target_compile_definitions(enigmatic_objects PRIVATE
                             "ENIG_API=__attribute__((visibility(\"default\")))")
endif()

# The vectorised loops are compiled once for each code path (instruction set) that the target CPU
# family supports. The library chooses among them at run time.
check_symbol_exists(HAVE_128_PATH ${PROJECT_SOURCE_DIR}/src/lib/base/cpu.h ENIGMATIC_128_PATH)
check_symbol_exists(HAVE_AVX_PATHS ${PROJECT_SOURCE_DIR}/src/lib/base/cpu.h ENIGMATIC_AVX_PATHS)
set(vector_paths)
if(ENIGMATIC_128_PATH)
  list(APPEND vector_paths 128)
endif()
if(ENIGMATIC_AVX_PATHS)
  list(APPEND vector_paths avx2 avx512)
endif()

# Adds an object library that compiles one source for one code path. Any further arguments are
# preprocessor definitions.
function(add_simd_objects name source code_path)
  string(TOUPPER SIMD_${code_path} code_path_macro)
  add_library(${name} OBJECT ${source})
  target_compile_definitions(${name} PRIVATE ${code_path_macro} ${ARGN})
endfunction()

set(kernels)
foreach(path plain ${vector_paths})
  foreach(bits 32 64)
    add_simd_objects(enigmatic_kernel_${path}_${bits} src/lib/solver/kernel/kernel.c ${path}
                     KEY_BITS=${bits} KERNEL_NAME=enig_kernel_${path}_${bits})
    list(APPEND kernels $<TARGET_OBJECTS:enigmatic_kernel_${path}_${bits}>)
  endforeach()
endforeach()
add_library(enigmatic_static STATIC $<TARGET_OBJECTS:enigmatic_objects> ${kernels})
add_library(enigmatic_shared SHARED $<TARGET_OBJECTS:enigmatic_objects> ${kernels})
target_link_options(enigmatic_shared PRIVATE $<$<BOOL:${MINGW}>:-static>)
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

if(ENIGMATIC_PROGRAM)
  include(src/program.cmake)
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
