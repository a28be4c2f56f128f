# One CTest test per directory of lit tests. build/bin/lit runs single files.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/bin/lit @ONLY CONTENT [[#!/bin/sh
exec "@REDSCALE_LLVM@/bin/lit" -D "build=@PROJECT_BINARY_DIR@" -D "llvm=@REDSCALE_LLVM@" \
  -D "deps=@REDSCALE_DEPS@" "$@"
]])
file(CHMOD ${PROJECT_BINARY_DIR}/bin/lit PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
     GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} LIST_DIRECTORIES true
     ${PROJECT_SOURCE_DIR}/compile-tests/* ${PROJECT_SOURCE_DIR}/run-tests/*)

# The run tests share one trace of their API calls, which run-tests/coverage then reads.
set(trace ${PROJECT_BINARY_DIR}/test-output/calls.trace)
add_test(NAME clear-trace COMMAND ${CMAKE_COMMAND} -E rm -f ${trace})
set_tests_properties(clear-trace PROPERTIES FIXTURES_SETUP empty-trace)
foreach(suite ${suites})
  if(IS_DIRECTORY ${PROJECT_SOURCE_DIR}/${suite} AND NOT suite MATCHES "/Inputs$")
    add_test(NAME ${suite} COMMAND ${PROJECT_BINARY_DIR}/bin/lit --succinct --verbose
             --show-unsupported -D trace=${trace} ${PROJECT_SOURCE_DIR}/${suite})
    if(suite STREQUAL run-tests/coverage)
      set_tests_properties(${suite} PROPERTIES FIXTURES_REQUIRED full-trace)
    elseif(suite MATCHES "^run-tests/")
      set_tests_properties(${suite} PROPERTIES FIXTURES_REQUIRED empty-trace FIXTURES_SETUP full-trace)
    endif()
  endif()
endforeach()
