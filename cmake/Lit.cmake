# One CTest test per directory of lit tests. build/bin/lit runs single files.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/bin/lit @ONLY CONTENT [[#!/bin/sh
exec "@REDSCALE_LLVM@/bin/lit" -D "build=@PROJECT_BINARY_DIR@" -D "llvm=@REDSCALE_LLVM@" \
  -D "deps=@REDSCALE_DEPS@" "$@"
]])
file(CHMOD ${PROJECT_BINARY_DIR}/bin/lit PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
     GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} LIST_DIRECTORIES true
     ${PROJECT_SOURCE_DIR}/compile-tests/* ${PROJECT_SOURCE_DIR}/run-tests/*)
foreach(suite ${suites})
  if(IS_DIRECTORY ${PROJECT_SOURCE_DIR}/${suite} AND NOT suite MATCHES "/Inputs$")
    add_test(NAME ${suite} COMMAND ${PROJECT_BINARY_DIR}/bin/lit --succinct --verbose
             --show-unsupported ${PROJECT_SOURCE_DIR}/${suite})
  endif()
endforeach()
