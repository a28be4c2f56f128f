# libFuzzer programs for the parsers that we wrote. docs/internals/testing.md says how to run them.
add_custom_target(redscale_fuzzers)
add_dependencies(redscale_sanitized redscale_fuzzers)

# Makes fuzz/<name> from <name>.cpp. The PARSER's sources are compiled again, with instrumentation.
function(redscale_fuzzer name)
  cmake_parse_arguments(PARSE_ARGV 1 with "" "" "PARSER;LIBRARIES")
  list(TRANSFORM with_PARSER PREPEND ${PROJECT_SOURCE_DIR}/)
  add_library(fuzz_${name}_parser OBJECT EXCLUDE_FROM_ALL ${with_PARSER})
  set_target_properties(fuzz_${name}_parser PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  target_compile_options(fuzz_${name}_parser PUBLIC -O0 -g1 -fsanitize=fuzzer-no-link
                         ${REDSCALE_ADDRESS_CHECKS} -Wno-missing-designated-field-initializers)
  target_include_directories(fuzz_${name}_parser SYSTEM PUBLIC ${LLVM_INCLUDE_DIRS})
  target_link_libraries(fuzz_${name}_parser PUBLIC ${with_LIBRARIES})

  add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE fuzz_${name}_parser)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer ${REDSCALE_ADDRESS_CHECKS}
                      LINKER:--exclude-libs,libLLVMSupport.a)
  set_target_properties(fuzz_${name} PROPERTIES OUTPUT_NAME ${name}
                        BUILD_RPATH "${LLVM_LIBRARY_DIR};${REDSCALE_PRIVATE}/cxx")
  add_dependencies(redscale_fuzzers fuzz_${name})
endfunction()

redscale_fuzzer(options
  PARSER compiler/nvcc/api_level.cpp compiler/nvcc/architectures.cpp compiler/nvcc/command_line.cpp
         compiler/toolkit/api_version.cpp compiler/toolkit/gpu_names.cpp
  LIBRARIES redscale_support redscale_generated LLVM)
target_include_directories(fuzz_options_parser PUBLIC ${PROJECT_BINARY_DIR}/compiler)
add_dependencies(fuzz_options_parser nvcc)

redscale_fuzzer(fat_binary PARSER common/fat_binary.cpp)

llvm_map_components_to_libnames(llvm_libraries BinaryFormat Object)
redscale_fuzzer(code_object
  PARSER runtime/module/code_object.cpp runtime/module/image_checks.cpp runtime/module/metadata_checks.cpp
  LIBRARIES redscale_common redscale_core redscale_driver redscale_generated redscale_cuda_headers
            ${llvm_libraries})

redscale_fuzzer(simulator_loader
  PARSER simulator/hsa/code_object.cpp
  LIBRARIES redscale_simulator_check)
target_sources(fuzz_simulator_loader PRIVATE
               "$<FILTER:$<TARGET_OBJECTS:redscale_simulator>,EXCLUDE,/code_object\\.cpp\\.o$>")
