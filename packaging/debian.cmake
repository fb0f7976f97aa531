# CPack runs this script on the staged files before it builds the .deb. Debian policy requires a
# changelog, and requires the changelog and the man page to be compressed.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()
set(share_folder ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share_folder}/doc/enigmatic/changelog
     "enigmatic (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
     "  * Version ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
execute_process(COMMAND gzip -9n ${share_folder}/doc/enigmatic/changelog
                        ${share_folder}/man/man1/enigmatic.1
                COMMAND_ERROR_IS_FATAL ANY)
