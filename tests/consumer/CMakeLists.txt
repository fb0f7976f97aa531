# Someone else's project. It fetches Enigmatic from REPOSITORY, or else finds it installed.
cmake_minimum_required(VERSION 3.21)
project(consumer C)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(enigmatic GIT_REPOSITORY ${REPOSITORY} GIT_TAG origin/HEAD)
  FetchContent_MakeAvailable(enigmatic)
else()
  find_package(enigmatic 1.0 REQUIRED)
endif()

add_executable(with_shared consumer.c)
target_link_libraries(with_shared PRIVATE enigmatic::enigmatic)
add_executable(with_static consumer.c)
target_link_libraries(with_static PRIVATE enigmatic::static)
