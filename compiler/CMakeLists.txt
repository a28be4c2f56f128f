# The compiler library, nvcc, and the builtins that are linked into device code.
find_library(REDSCALE_LLD_ELF lldELF PATHS ${LLVM_LIBRARY_DIR} NO_DEFAULT_PATH REQUIRED)
find_library(REDSCALE_LLD_COMMON lldCommon PATHS ${LLVM_LIBRARY_DIR} NO_DEFAULT_PATH REQUIRED)
find_library(REDSCALE_CLANG_CPP clang-cpp PATHS ${LLVM_LIBRARY_DIR} NO_DEFAULT_PATH REQUIRED)

add_library(redscale_llvm INTERFACE)
target_include_directories(redscale_llvm SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
# Nearly all of a compile's time goes to LLVM's own code, so ours is built for a short build.
target_compile_options(redscale_llvm INTERFACE -O1 -fno-exceptions -fvisibility-inlines-hidden)

# One library per directory, from all the sources in it. PRECOMPILE is as for redscale_precompile.
function(add_compiler_library name)
  cmake_parse_arguments(PARSE_ARGV 1 with "" "" "LIBRARIES;PRECOMPILE")
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(redscale_${name} STATIC ${sources})
  target_link_libraries(redscale_${name} PUBLIC redscale_llvm redscale_common ${with_LIBRARIES})
  redscale_precompile(redscale_${name} ${with_PRECOMPILE})
endfunction()

set(ir_headers REUSE_FROM redscale_support)
add_compiler_library(support PRECOMPILE ${REDSCALE_LLVM_IR_HEADERS})
add_compiler_library(toolkit PRECOMPILE ${ir_headers} LIBRARIES redscale_support redscale_generated)
add_compiler_library(ptx PRECOMPILE ${ir_headers} LIBRARIES redscale_support)
add_compiler_library(defined_values PRECOMPILE ${ir_headers})
add_compiler_library(retarget PRECOMPILE ${ir_headers} LIBRARIES redscale_ptx redscale_defined_values)
add_compiler_library(convergence PRECOMPILE ${ir_headers} LIBRARIES redscale_support)
add_compiler_library(workarounds PRECOMPILE ${ir_headers} LIBRARIES redscale_support)
add_compiler_library(backend PRECOMPILE ${ir_headers}
                     LIBRARIES redscale_convergence redscale_workarounds
                               ${REDSCALE_LLD_ELF} ${REDSCALE_LLD_COMMON} z zstd)
add_compiler_library(host PRECOMPILE ${ir_headers} LIBRARIES redscale_support)
add_compiler_library(dialect PRECOMPILE ${REDSCALE_CLANG_HEADERS})
add_compiler_library(frontend PRECOMPILE REUSE_FROM redscale_dialect
                     LIBRARIES redscale_dialect redscale_host)
# A front end links this library, and also one of the two forms of clang and LLVM below.
add_compiler_library(pipeline PRECOMPILE ${ir_headers}
                     LIBRARIES redscale_frontend redscale_retarget redscale_backend redscale_toolkit)

# backend/link_code_object.cpp replaces these two functions, and says why.
target_link_options(redscale_backend INTERFACE
                    LINKER:--wrap=_ZN4llvm16FileOutputBuffer6createENS_9StringRefEmj
                    LINKER:--wrap=_ZN4llvm2cl25ResetAllOptionOccurrencesEv)
set_source_files_properties(nvcc/host_compiler.cpp pipeline/clang_commands.cpp PROPERTIES
                            COMPILE_DEFINITIONS REDSCALE_CLANG="${LLVM_TOOLS_BINARY_DIR}/clang++")

add_library(redscale_shared_clang INTERFACE)
target_link_libraries(redscale_shared_clang INTERFACE ${REDSCALE_CLANG_CPP} LLVM)

# lld needs no order among archives, and takes only the members that are used.
add_library(redscale_static_clang INTERFACE)
file(GLOB archives ${LLVM_LIBRARY_DIR}/libclang[A-Z]*.a ${LLVM_LIBRARY_DIR}/libLLVM*.a)
target_link_libraries(redscale_static_clang INTERFACE ${archives})
target_link_options(redscale_static_clang INTERFACE LINKER:--gc-sections)

add_custom_command(
  OUTPUT options.inc
  COMMAND ${LLVM_TOOLS_BINARY_DIR}/llvm-tblgen -gen-opt-parser-defs -I ${LLVM_INCLUDE_DIR}
          ${CMAKE_CURRENT_SOURCE_DIR}/nvcc/options.td -o options.inc
  DEPENDS nvcc/options.td)

file(GLOB sources CONFIGURE_DEPENDS nvcc/*.cpp)
add_executable(nvcc ${sources} options.inc)
set_target_properties(nvcc PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${REDSCALE_TOOLKIT}/bin
                      INSTALL_RPATH ${LLVM_LIBRARY_DIR} BUILD_WITH_INSTALL_RPATH ON)
target_include_directories(nvcc PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
set_source_files_properties(nvcc/main.cpp PROPERTIES
                            COMPILE_DEFINITIONS REDSCALE_VERSION="${PROJECT_VERSION}")
target_link_libraries(nvcc PRIVATE redscale_pipeline)
redscale_precompile(nvcc ${REDSCALE_LLVM_SUPPORT_HEADERS} <llvm/Option/ArgList.h>)

# Relocating the shared libraries of LLVM and clang takes over a quarter of a small file's compile.
option(REDSCALE_STATIC_LLVM "Link nvcc with the archives of LLVM and clang, if they are there" ON)
if(REDSCALE_STATIC_LLVM AND EXISTS ${LLVM_LIBRARY_DIR}/libclangFrontend.a)
  target_link_libraries(nvcc PRIVATE redscale_static_clang)
  target_link_options(nvcc PRIVATE -no-pie)
else()
  target_link_libraries(nvcc PRIVATE redscale_shared_clang)
endif()

# The builtins are bitcode for no GPU in particular. They are optimised with the code that calls them.
file(GLOB sources CONFIGURE_DEPENDS builtins/*.cpp)
add_library(redscale_builtin_objects OBJECT ${sources})
set_target_properties(redscale_builtin_objects PROPERTIES COMPILE_OPTIONS "")
target_compile_options(
  redscale_builtin_objects PRIVATE --target=amdgcn-amd-amdhsa -nogpulib -emit-llvm -O2 -g0 -Wall -Wextra
  -ffreestanding -fconvergent-functions -fdenormal-fp-math=dynamic -fno-exceptions
  "SHELL:-Xclang -mcode-object-version=none" "SHELL:-Xclang -disable-llvm-passes")
# There is no C++ library for the GPU, and common/device_state.h needs this much of one.
file(CONFIGURE OUTPUT freestanding/cstdint CONTENT "#include <stdint.h>\n")
target_include_directories(redscale_builtin_objects SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/freestanding)
add_custom_command(
  OUTPUT ${REDSCALE_PRIVATE}/builtins.bc
  COMMAND ${LLVM_TOOLS_BINARY_DIR}/llvm-link $<TARGET_OBJECTS:redscale_builtin_objects>
          -o ${REDSCALE_PRIVATE}/builtins.bc
  DEPENDS redscale_builtin_objects $<TARGET_OBJECTS:redscale_builtin_objects>
  COMMAND_EXPAND_LISTS)
add_custom_target(redscale_builtins DEPENDS ${REDSCALE_PRIVATE}/builtins.bc)
add_dependencies(redscale_pipeline redscale_builtins)

add_subdirectory(tests)
