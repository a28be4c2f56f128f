# An installed tree has the build tree's shape, with files in place of its links to the outside.
list(TRANSFORM REDSCALE_CCCL_NOT_REDISTRIBUTABLE PREPEND --omit= OUTPUT_VARIABLE omitted)
list(JOIN omitted " " omitted)
install(CODE "
  execute_process(
    COMMAND [[${Python3_EXECUTABLE}]] [[${PROJECT_SOURCE_DIR}/cmake/install_tree.py]] ${omitted}
            [[${PROJECT_BINARY_DIR}]] \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}\"
    COMMAND_ERROR_IS_FATAL ANY)")
install(FILES CHANGELOG.md LICENSE README.md DESTINATION share/doc/redscale)
install(FILES /usr/share/doc/libllvm${LLVM_VERSION_MAJOR}/copyright OPTIONAL
        DESTINATION share/doc/redscale/third-party/llvm)
install(DIRECTORY docs examples DESTINATION share/doc/redscale)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_NAME redscale)
set(CPACK_PACKAGE_VENDOR "The Redscale maintainers")
set(CPACK_PACKAGE_CONTACT "The Redscale maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Compiles unmodified CUDA source for AMD GPUs")
set(CPACK_PACKAGE_DESCRIPTION "An nvcc, CUDA's headers, a runtime on HIP, and a simulated GPU.")
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_SOURCE_DIR}/cmake/PackageKind.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "clang-22, libclang-cpp22, libllvm22, g++")
include(CPack)
