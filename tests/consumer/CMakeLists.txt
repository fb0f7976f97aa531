# A third-party project that uses an installed Enigmatic. tests/full/install.bats builds it.
cmake_minimum_required(VERSION 3.21)
project(consumer C)

find_package(enigmatic 1.0 REQUIRED)

add_executable(with_shared consumer.c)
target_link_libraries(with_shared PRIVATE enigmatic::enigmatic)
add_executable(with_static consumer.c)
target_link_libraries(with_static PRIVATE enigmatic::static)
