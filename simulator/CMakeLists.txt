# LLVM is linked statically and hidden, since HIP brings another release into the process.
llvm_map_components_to_libnames(llvm_libraries AMDGPUDisassembler AMDGPUDesc AMDGPUInfo
                                DebugInfoDWARF Object)

add_library(redscale_isa STATIC
  isa/access.cpp
  isa/code.cpp
  isa/cross_lane.cpp
  isa/dpp.cpp
  isa/lanewise.cpp
  isa/lds.cpp
  isa/matrix.cpp
  isa/memory.cpp
  isa/opcodes.cpp
  isa/program_control.cpp
  isa/scalar_alu.cpp
  isa/syntax.cpp
  isa/vector_compare.cpp
  isa/vector_convert.cpp
  isa/vector_divide.cpp
  isa/vector_float.cpp
  isa/vector_integer.cpp
  isa/wait_counters.cpp
  isa/workgroup.cpp)
target_include_directories(redscale_isa SYSTEM PUBLIC ${LLVM_INCLUDE_DIRS})
target_link_libraries(redscale_isa PUBLIC ${llvm_libraries})
# A multiplication and an addition must stay two roundings.
target_compile_options(redscale_isa PRIVATE -ffp-contract=off -fno-math-errno
                       PUBLIC -Wno-missing-designated-field-initializers)
set_source_files_properties(isa/access.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=thread)
# Otherwise an unsigned 0 becomes -0 when the wave rounds down.
set_source_files_properties(isa/vector_convert.cpp PROPERTIES COMPILE_OPTIONS -frounding-math)
set_target_properties(redscale_isa PROPERTIES CXX_VISIBILITY_PRESET hidden)

add_library(redscale_simulator SHARED
  check/checker.cpp
  check/debug_info.cpp
  check/diagnosis.cpp
  check/finding.cpp
  check/live_ranges.cpp
  check/races.cpp
  hsa/address_space.cpp
  hsa/agent.cpp
  hsa/code_object.cpp
  hsa/copy.cpp
  hsa/dispatch.cpp
  hsa/events.cpp
  hsa/executable.cpp
  hsa/fresh_pages.cpp
  hsa/launch.cpp
  hsa/memory.cpp
  hsa/queue.cpp
  hsa/queue_api.cpp
  hsa/settings.cpp
  hsa/sharing.cpp
  hsa/signal.cpp
  hsa/support.cpp
  hsa/svm.cpp
  hsa/system.cpp
  hsa/task.cpp
  hsa/unsupported.cpp
  hsa/virtual_memory.cpp)
target_link_libraries(redscale_simulator PUBLIC redscale_hsa_headers
                      PRIVATE redscale_isa Threads::Threads)
# Its threads never end, so the library must never be unloaded.
set(exports ${CMAKE_CURRENT_SOURCE_DIR}/hsa/exports.map)
target_link_options(redscale_simulator PRIVATE
  LINKER:--version-script=${exports},--gc-sections,--as-needed,-Bsymbolic,-z,nodelete)
set_target_properties(redscale_simulator PROPERTIES
  OUTPUT_NAME hsa-runtime64
  SOVERSION 1
  LIBRARY_OUTPUT_DIRECTORY ${REDSCALE_PRIVATE}/sim
  LINK_DEPENDS ${exports})

add_subdirectory(tests)
