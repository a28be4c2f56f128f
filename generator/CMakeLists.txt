# The generator runs at configure time, and again whenever the manifest or its own code changes.
file(GLOB_RECURSE inputs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/manifest/*.toml *.py)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${inputs})
execute_process(
  COMMAND ${Python3_EXECUTABLE} -B -m generator
          --include ${REDSCALE_TOOLKIT}/include --build ${PROJECT_BINARY_DIR}/generated
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMAND_ERROR_IS_FATAL ANY)

add_library(redscale_generated INTERFACE)
target_include_directories(redscale_generated INTERFACE ${PROJECT_BINARY_DIR})
