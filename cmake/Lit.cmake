# One CTest test for each folder of lit tests. build/bin/lit runs single files.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/bin/lit @ONLY CONTENT [[#!/bin/sh
exec "@REDSCALE_LLVM@/bin/lit" -D "build=@PROJECT_BINARY_DIR@" -D "llvm=@REDSCALE_LLVM@" \
  -D "deps=@REDSCALE_DEPS@" "$@"
]])
file(CHMOD ${PROJECT_BINARY_DIR}/bin/lit PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
     GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(lit ${PROJECT_BINARY_DIR}/bin/lit --succinct --verbose)

# The part of the project that a folder tests: its CTest label, and what `scripts/test PART` takes.
function(redscale_part_of suite result)
  if(suite MATCHES "/(bindings|headers|manifest)$")
    set(${result} generator PARENT_SCOPE)
  elseif(suite MATCHES "/(checks|simulator)$")
    set(${result} simulator PARENT_SCOPE)
  elseif(suite MATCHES "/(install|scripts|tools)$")
    set(${result} tools PARENT_SCOPE)
  elseif(suite MATCHES "/(docs|examples)$")
    set(${result} docs PARENT_SCOPE)
  elseif(suite MATCHES "/fuzz$")
    set(${result} sanitizers PARENT_SCOPE)
  elseif(suite MATCHES "/coverage$")
    set(${result} coverage PARENT_SCOPE)
  elseif(suite MATCHES "/hip$")
    set(${result} runtime PARENT_SCOPE)
  elseif(suite MATCHES "^compile-tests/|/(device|nvcc|random-programs|scheduling)$")
    set(${result} compiler PARENT_SCOPE)
  else()
    set(${result} runtime PARENT_SCOPE)
  endif()
endfunction()

file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} LIST_DIRECTORIES true
     ${PROJECT_SOURCE_DIR}/compile-tests/* ${PROJECT_SOURCE_DIR}/run-tests/*)

# The run tests share one trace of their API calls, which run-tests/coverage then reads.
set(trace ${PROJECT_BINARY_DIR}/test-output/calls.trace)
add_test(NAME clear-trace COMMAND ${CMAKE_COMMAND} -E rm -f ${trace})
set_tests_properties(clear-trace PROPERTIES FIXTURES_SETUP empty-trace)

set(runtime_suites)
foreach(suite ${suites})
  if(NOT IS_DIRECTORY ${PROJECT_SOURCE_DIR}/${suite} OR suite MATCHES "/Inputs$")
    continue()
  endif()
  redscale_part_of(${suite} part)
  add_test(NAME ${suite}
           COMMAND ${lit} --show-unsupported -D trace=${trace} ${PROJECT_SOURCE_DIR}/${suite})
  set_tests_properties(${suite} PROPERTIES LABELS ${part})
  if(part STREQUAL coverage)
    set_tests_properties(${suite} PROPERTIES FIXTURES_REQUIRED full-trace)
  elseif(suite MATCHES "^run-tests/")
    set_tests_properties(${suite} PROPERTIES FIXTURES_REQUIRED empty-trace FIXTURES_SETUP full-trace)
    if(part STREQUAL runtime)
      list(APPEND runtime_suites ${PROJECT_SOURCE_DIR}/${suite})
    endif()
  endif()
endforeach()

# The runtime's tests again, under AddressSanitizer and UBSan. queues.cu measures resident memory,
# which AddressSanitizer inflates by holding on to what is freed.
add_test(NAME sanitized COMMAND ${lit} -D sanitize
         "--filter-out=green-contexts/queues|robustness/(directories|full-disk|no-hip)"
         ${runtime_suites})
set_tests_properties(sanitized PROPERTIES LABELS sanitizers)
