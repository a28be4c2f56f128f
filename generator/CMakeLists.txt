# The generator runs at configure time, and again whenever the manifest or its own code changes.
file(GLOB_RECURSE inputs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/manifest/*.toml *.py)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${inputs})
execute_process(
  COMMAND ${Python3_EXECUTABLE} -B -m generator --include ${REDSCALE_TOOLKIT}/include
          --later-include ${REDSCALE_TOOLKIT}-cuda{major}/include
          --build ${PROJECT_BINARY_DIR}/generated
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMAND_ERROR_IS_FATAL ANY)

include(${PROJECT_BINARY_DIR}/generated/majors.cmake)
set(REDSCALE_DEFAULT_MAJOR ${REDSCALE_DEFAULT_MAJOR} PARENT_SCOPE)
set(REDSCALE_LATER_MAJORS ${REDSCALE_LATER_MAJORS} PARENT_SCOPE)
include(${PROJECT_SOURCE_DIR}/cmake/Roots.cmake)

add_library(redscale_generated INTERFACE)
target_include_directories(redscale_generated INTERFACE ${PROJECT_BINARY_DIR})

include(Library.cmake)
