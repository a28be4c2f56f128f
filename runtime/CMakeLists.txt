# libredscale.so holds all state. libcuda, libcudart and libnvidia-ml are fronts on it, so a
# program may mix them freely.
file(GLOB shared_sources CONFIGURE_DEPENDS *.cpp)
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS hip/*.cpp core/*.cpp)
llvm_map_components_to_libnames(llvm_libraries BinaryFormat Object)

function(redscale_runtime_library target directory)
  add_library(${target} SHARED ${ARGN})
  target_include_directories(${target} SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
  target_link_libraries(${target} PRIVATE redscale_generated redscale_cuda_headers
                        redscale_hsa_headers Threads::Threads ${CMAKE_DL_LIBS})
  target_compile_options(${target} PRIVATE -fno-semantic-interposition -fvisibility-inlines-hidden)
  # The old kind of rpath outranks LD_LIBRARY_PATH, where NVIDIA's libraries may be. Our threads
  # and exit handlers must outlive a dlclose.
  target_link_options(${target} PRIVATE
    LINKER:-Bsymbolic-functions,--disable-new-dtags,-z,nodelete,--gc-sections,--exclude-libs,ALL)
  set_target_properties(${target} PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY ${directory}
    BUILD_WITH_INSTALL_RPATH ON
    INSTALL_RPATH "$ORIGIN;$ORIGIN/../../../lib/redscale/cxx")
endfunction()

# Builds the four libraries into `directory`, with `suffix` on their target names.
function(redscale_runtime suffix directory)
  redscale_runtime_library(redscale_core${suffix} ${directory} ${shared_sources} ${core_sources})
  target_link_libraries(redscale_core${suffix} PRIVATE redscale_common ${llvm_libraries})
  set_target_properties(redscale_core${suffix} PROPERTIES OUTPUT_NAME redscale)

  foreach(row "driver;cuda;1" "cudart;cudart;12" "nvml;nvidia-ml;1")
    list(POP_FRONT row front name version)
    set(target redscale_${front}${suffix})
    set(generated ${PROJECT_BINARY_DIR}/generated/${front})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${front}/*.cpp)
    redscale_runtime_library(${target} ${directory} ${sources} ${generated}_entry.cpp)
    target_link_libraries(${target} PRIVATE redscale_core${suffix})
    target_link_options(${target} PRIVATE LINKER:--version-script=${generated}.map)
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SOVERSION ${version}
                          LINK_DEPENDS ${generated}.map)
    # This is what makes an implemented function without a body fail the link. A sanitizer's own
    # symbols come from the program.
    if(NOT suffix AND NOT REDSCALE_SANITIZE)
      target_link_options(${target} PRIVATE LINKER:--no-undefined)
    endif()
  endforeach()
  target_link_libraries(redscale_cudart${suffix} PRIVATE redscale_driver${suffix})
endfunction()

redscale_runtime("" ${REDSCALE_TOOLKIT}/lib64)

include(Sanitizers.cmake)

# CMake links libcudart_static.a into every CUDA program, with no rpath. Ours is a linker script
# that names a library without a soname, which the linker records by its full path. That library
# is a filter: at run time its symbols come from libcudart.so.12 beside it.
redscale_runtime_library(redscale_cudart_by_path ${REDSCALE_TOOLKIT}/lib64
                         $<TARGET_OBJECTS:redscale_cudart>)
target_link_libraries(redscale_cudart_by_path PRIVATE redscale_core redscale_driver)
target_link_options(redscale_cudart_by_path PRIVATE LINKER:--filter=libcudart.so.12
                    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/cudart/by_path.map)
set_target_properties(redscale_cudart_by_path PROPERTIES OUTPUT_NAME redscale-cudart NO_SONAME ON)
file(CONFIGURE OUTPUT ${REDSCALE_TOOLKIT}/lib64/libcudart_static.a
     CONTENT "INPUT(AS_NEEDED(libredscale-cudart.so))\n")
# CMake links this too. It would hold the runtime for kernels that launch kernels.
file(CONFIGURE OUTPUT ${REDSCALE_TOOLKIT}/lib64/libcudadevrt.a CONTENT "!<arch>\n")

# NVIDIA's driver libraries are installed system-wide, so CMake gives a CUDA target no rpath for
# lib64. FindCUDAToolkit looks in this directory first, and does add an rpath for it.
set(driver_directory ${REDSCALE_TOOLKIT}/lib64/nvidia/current)
file(MAKE_DIRECTORY ${driver_directory})
foreach(name libcuda.so libcuda.so.1 libnvidia-ml.so libnvidia-ml.so.1
             libcudart.so.12 libredscale.so)
  file(CREATE_LINK ../../${name} ${driver_directory}/${name} SYMBOLIC)
endforeach()

add_custom_target(redscale_runtime DEPENDS redscale_cudart redscale_cudart_by_path redscale_nvml)
