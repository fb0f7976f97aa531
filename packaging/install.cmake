# The files that `cmake --install` installs, and that `cpack` puts in the .deb and the tarball.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(cmake_config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/enigmatic)

install(TARGETS enigmatic_shared enigmatic_static EXPORT enigmatic
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES include/enigmatic.h TYPE INCLUDE)
if(ENIGMATIC_PROGRAM)
  install(TARGETS enigmatic)
  install(FILES packaging/enigmatic.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES packaging/completion.bash RENAME enigmatic
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()
file(READ LICENSE copyright)
if(ENIGMATIC_STATIC_LIBC)
  file(READ packaging/libc-notice notice)
  string(APPEND copyright "${notice}")
endif()
file(WRITE ${PROJECT_BINARY_DIR}/copyright "${copyright}")
install(FILES ${PROJECT_BINARY_DIR}/copyright TYPE DOC)

install(EXPORT enigmatic NAMESPACE enigmatic:: FILE enigmatic-config.cmake
        DESTINATION ${cmake_config_folder})
write_basic_package_version_file(enigmatic-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/enigmatic-config-version.cmake DESTINATION ${cmake_config_folder})

# The paths in enigmatic.pc are relative to that file, so they stay correct with any --prefix and
# wherever the tarball is unpacked.
file(RELATIVE_PATH pkgconfig_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(packaging/enigmatic.pc.in enigmatic.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/enigmatic.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_PACKAGE_CONTACT "The Enigmatic authors <nobody@enigmatic.invalid>"
      CACHE STRING "The maintainer of the package")
  set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/packaging/debian.cmake)
  set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "solver for the Enigmatic game and the staircase game")
  set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Enigmatic solves, explains and plays both games, and tests a contestant's
program as a judge would. This package contains the program and the C library.")
  file(WRITE ${PROJECT_BINARY_DIR}/triggers "activate-noawait ldconfig\n")
  set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_BINARY_DIR}/triggers)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION math)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  include(CPack)
endif()
