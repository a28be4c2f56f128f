add_custom_command(
  OUTPUT options.inc
  COMMAND ${LLVM_TOOLS_BINARY_DIR}/llvm-tblgen -gen-opt-parser-defs -I ${LLVM_INCLUDE_DIR}
          ${CMAKE_CURRENT_SOURCE_DIR}/redscale/options.td -o options.inc
  DEPENDS redscale/options.td)

file(GLOB sources CONFIGURE_DEPENDS redscale/*.cpp)
add_executable(redscale ${sources} options.inc)
target_include_directories(redscale PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(redscale SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
target_compile_options(redscale PRIVATE -O1 -fno-exceptions)
target_compile_definitions(redscale PRIVATE REDSCALE_VERSION="${PROJECT_VERSION}")
redscale_precompile(redscale ${REDSCALE_LLVM_SUPPORT_HEADERS} <llvm/Support/JSON.h> <filesystem>)
# LLVM is linked statically, so that `redscale doctor` still runs where LLVM is missing.
llvm_map_components_to_libnames(llvm_libraries BitReader Object Option)
target_link_libraries(redscale PRIVATE redscale_common redscale_generated ${llvm_libraries}
                      ${CMAKE_DL_LIBS})
target_link_options(redscale PRIVATE LINKER:--gc-sections,--as-needed,--exclude-libs,ALL)
# The doctor loads HIP, which may need the newer C++ library.
set_target_properties(redscale PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin
                      BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH "$ORIGIN/../lib/redscale/cxx")

# selftest compiles these where it runs, for the GPU that is there.
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/probes ${REDSCALE_PRIVATE}/probes SYMBOLIC)
