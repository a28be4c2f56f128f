# Instrumented copies of the runtime, for tests. Their directories are as deep as a toolkit's, so
# lib/redscale is found.
function(redscale_sanitized_runtime suffix name)
  redscale_runtime(${suffix} ${PROJECT_BINARY_DIR}/sanitized/${name}/lib64)
  # The runtime links with the nvcc beside it.
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/sanitized/${name})
  file(CREATE_LINK ${REDSCALE_TOOLKIT}/bin ${PROJECT_BINARY_DIR}/sanitized/${name}/bin SYMBOLIC)
  get_directory_property(libraries BUILDSYSTEM_TARGETS)
  list(FILTER libraries INCLUDE REGEX "${suffix}$")
  foreach(library ${libraries})
    # Without optimisation, parsing the C++ library is most of the time that a file takes.
    target_compile_options(${library} PRIVATE -O0 -g1 ${ARGN} "SHELL:-Xclang -fno-pch-timestamp")
    target_precompile_headers(${library} PRIVATE <algorithm> <atomic> <bitset> <chrono> <deque>
      <condition_variable> <functional> <map> <memory> <mutex> <optional> <set> <shared_mutex>
      <span> <string> <thread> <unordered_map> <variant> <vector>)
    set_target_properties(${library} PROPERTIES EXCLUDE_FROM_ALL ON EXPORT_COMPILE_COMMANDS OFF)
  endforeach()
  add_custom_target(redscale_sanitized_${name} DEPENDS ${libraries})
  add_dependencies(redscale_sanitized redscale_sanitized_${name})
endfunction()

add_custom_target(redscale_sanitized)
redscale_sanitized_runtime(_tsan thread -fsanitize=thread)
redscale_sanitized_runtime(_asan address ${REDSCALE_ADDRESS_CHECKS})
