add_executable(redscale redscale/main.cpp redscale/env.cpp)
target_link_libraries(redscale PRIVATE redscale_common)
set_target_properties(redscale PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
