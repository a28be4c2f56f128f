# Instrumented copies of the runtime, for tests. Each is as deep in the build tree as a toolkit
# root's libraries are, so that it finds lib/redscale by the same relative path.
function(redscale_sanitized_runtime suffix name)
  redscale_runtime(${suffix} ${PROJECT_BINARY_DIR}/sanitized/${name}/lib64)
  # cuLinkComplete runs the nvcc in ../bin, relative to the library.
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/sanitized/${name})
  file(CREATE_LINK ${REDSCALE_TOOLKIT}/bin ${PROJECT_BINARY_DIR}/sanitized/${name}/bin SYMBOLIC)
  get_directory_property(libraries BUILDSYSTEM_TARGETS)
  list(FILTER libraries INCLUDE REGEX "${suffix}$")
  foreach(library ${libraries})
    target_compile_options(${library} PRIVATE -O0 -g1 ${ARGN})
    set_target_properties(${library} PROPERTIES EXCLUDE_FROM_ALL ON EXPORT_COMPILE_COMMANDS OFF)
  endforeach()
  add_custom_target(redscale_sanitized_${name} DEPENDS ${libraries})
  add_dependencies(redscale_sanitized redscale_sanitized_${name})
endfunction()

add_custom_target(redscale_sanitized)
redscale_sanitized_runtime(_tsan thread -fsanitize=thread)
redscale_sanitized_runtime(_asan address ${REDSCALE_ADDRESS_CHECKS})
