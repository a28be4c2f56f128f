# The simulated GPU, in four layers. Each folder is one library, and uses only those before it:
#   isa/     the interpreter of gfx1100's instructions
#   device/  the settings, the GPUs and their address space
#   check/   the memory and race checks, and the reports of faults
#   hsa/     the HSA API that HIP calls, as libhsa-runtime64.so
function(redscale_simulator_layer target type folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(${target} ${type} ${sources})
  target_link_libraries(${target} ${ARGN})
endfunction()

# LLVM is linked statically and hidden, since HIP brings another release into the process.
llvm_map_components_to_libnames(llvm_libraries AMDGPUDisassembler AMDGPUDesc AMDGPUInfo
                                DebugInfoDWARF Object)

redscale_simulator_layer(redscale_isa STATIC isa PUBLIC ${llvm_libraries})
target_include_directories(redscale_isa SYSTEM PUBLIC ${LLVM_INCLUDE_DIRS})
# A multiplication followed by an addition must round twice, as it does on the GPU.
target_compile_options(redscale_isa PRIVATE -ffp-contract=off -fno-math-errno
                       PUBLIC -Wno-missing-designated-field-initializers)
set_target_properties(redscale_isa PROPERTIES CXX_VISIBILITY_PRESET hidden)
redscale_precompile(redscale_isa ${REDSCALE_STANDARD_HEADERS} <cmath>)
set_source_files_properties(isa/access.cpp PROPERTIES
                            COMPILE_OPTIONS -fno-sanitize=thread SKIP_PRECOMPILE_HEADERS ON)
# Without this option, converting an unsigned 0 gives -0 when the wave rounds down.
set_source_files_properties(isa/vector_convert.cpp PROPERTIES
                            COMPILE_OPTIONS -frounding-math SKIP_PRECOMPILE_HEADERS ON)

redscale_simulator_layer(redscale_simulator_device STATIC device
                         PUBLIC redscale_isa redscale_hsa_headers Threads::Threads)
redscale_simulator_layer(redscale_simulator_check STATIC check PUBLIC redscale_simulator_device)
redscale_simulator_layer(redscale_simulator SHARED hsa
                         PUBLIC redscale_hsa_headers PRIVATE redscale_simulator_check)
redscale_precompile(redscale_simulator_device ${REDSCALE_STANDARD_HEADERS})
redscale_precompile(redscale_simulator_check REUSE_FROM redscale_simulator_device)
redscale_precompile(redscale_simulator REUSE_FROM redscale_simulator_device)

# The simulator's threads never end, so the library must never be unloaded.
set(exports ${CMAKE_CURRENT_SOURCE_DIR}/hsa/exports.map)
target_link_options(redscale_simulator PRIVATE
  LINKER:--version-script=${exports},--gc-sections,--as-needed,-Bsymbolic,-z,nodelete)
set_target_properties(redscale_simulator PROPERTIES
  OUTPUT_NAME hsa-runtime64
  SOVERSION 1
  DEFINE_SYMBOL ""
  LIBRARY_OUTPUT_DIRECTORY ${REDSCALE_PRIVATE}/sim
  LINK_DEPENDS ${exports})

add_subdirectory(tests)
