# nvcc, and the builtins that it links into device code.
find_library(REDSCALE_LLD_ELF lldELF PATHS ${LLVM_LIBRARY_DIR} NO_DEFAULT_PATH REQUIRED)
find_library(REDSCALE_LLD_COMMON lldCommon PATHS ${LLVM_LIBRARY_DIR} NO_DEFAULT_PATH REQUIRED)

add_library(redscale_llvm INTERFACE)
target_include_directories(redscale_llvm SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
# Nearly all of a compile's time goes to LLVM's own code, so ours is built for a short build.
target_compile_options(redscale_llvm INTERFACE -O1 -fno-exceptions -fvisibility-inlines-hidden)

# One library per directory, from all the sources in it.
function(add_compiler_library name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(redscale_${name} STATIC ${sources})
  target_link_libraries(redscale_${name} PUBLIC redscale_llvm redscale_common ${ARGN})
endfunction()

add_compiler_library(support)
add_compiler_library(ptx redscale_support)
add_compiler_library(convergence redscale_support)
add_compiler_library(retarget redscale_ptx redscale_convergence)
add_compiler_library(host redscale_support)
add_compiler_library(dialect)
add_compiler_library(frontend redscale_dialect redscale_host)

add_custom_command(
  OUTPUT options.inc
  COMMAND ${LLVM_TOOLS_BINARY_DIR}/llvm-tblgen -gen-opt-parser-defs -I ${LLVM_INCLUDE_DIR}
          ${CMAKE_CURRENT_SOURCE_DIR}/nvcc/options.td -o options.inc
  DEPENDS nvcc/options.td)

set(clang ${LLVM_TOOLS_BINARY_DIR}/clang++)
file(GLOB sources CONFIGURE_DEPENDS nvcc/*.cpp)
add_executable(nvcc ${sources} options.inc)
set_target_properties(nvcc PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${REDSCALE_TOOLKIT}/bin
                      INSTALL_RPATH ${LLVM_LIBRARY_DIR} BUILD_WITH_INSTALL_RPATH ON)
target_include_directories(nvcc PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
set_source_files_properties(nvcc/host_compiler.cpp nvcc/settings.cpp PROPERTIES
                            COMPILE_DEFINITIONS REDSCALE_CLANG="${clang}")
set_source_files_properties(nvcc/main.cpp PROPERTIES
                            COMPILE_DEFINITIONS REDSCALE_VERSION="${PROJECT_VERSION}")
target_link_libraries(nvcc PRIVATE redscale_frontend redscale_retarget redscale_generated
                      ${REDSCALE_LLD_ELF} ${REDSCALE_LLD_COMMON} z zstd)

# Relocating the shared libraries of LLVM and clang takes over a quarter of a small file's compile.
# lld needs no order among archives, and takes only the members that are used.
option(REDSCALE_STATIC_LLVM "Link nvcc with the archives of LLVM and clang, if they are there" ON)
if(REDSCALE_STATIC_LLVM AND EXISTS ${LLVM_LIBRARY_DIR}/libclangFrontend.a)
  file(GLOB archives ${LLVM_LIBRARY_DIR}/libclang[A-Z]*.a ${LLVM_LIBRARY_DIR}/libLLVM*.a)
  target_link_libraries(nvcc PRIVATE ${archives})
  target_link_options(nvcc PRIVATE -no-pie LINKER:--gc-sections)
else()
  find_library(REDSCALE_CLANG_CPP clang-cpp PATHS ${LLVM_LIBRARY_DIR} NO_DEFAULT_PATH REQUIRED)
  target_link_libraries(nvcc PRIVATE ${REDSCALE_CLANG_CPP} LLVM)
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
add_dependencies(nvcc redscale_builtins)
