# libredscale.so holds all of the runtime's state. libcuda, libcudart and libnvidia-ml are thin
# fronts on it, so a program may mix them freely.

# The layers of libredscale.so, lowest first. Each is a folder here and one library, and may use
# only the layers before it.
set(layers base hip device context memory array module graph)
llvm_map_components_to_libnames(llvm_libraries BinaryFormat Object)

# Sets the compiler options of one target. The runtime is built in three copies (the shipped one and
# two sanitized ones), which `suffix` tells apart. The targets of a copy share a precompiled header,
# so they must all have the same options.
function(redscale_runtime_options target suffix)
  target_include_directories(${target} SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
  target_link_libraries(${target} PRIVATE redscale_generated redscale_cuda_headers
                        redscale_hsa_headers Threads::Threads)
  # These make calls within and between our libraries cheaper, which a launch's cost depends on.
  target_compile_options(${target} PRIVATE -fno-semantic-interposition -fvisibility-inlines-hidden
                         -fno-plt)
  set_target_properties(${target} PROPERTIES DEFINE_SYMBOL "")
  if(target STREQUAL redscale_runtime_base${suffix})
    redscale_precompile(${target} ${REDSCALE_STANDARD_HEADERS})
  else()
    redscale_precompile(${target} REUSE_FROM redscale_runtime_base${suffix})
  endif()
endfunction()

# Adds one of the runtime's shared libraries, in `directory`.
function(redscale_runtime_library target directory)
  add_library(${target} SHARED ${ARGN})
  # DT_RPATH, unlike DT_RUNPATH, outranks LD_LIBRARY_PATH, where NVIDIA's libraries may be.
  # nodelete is there because our threads and exit handlers must outlive a dlclose.
  target_link_options(${target} PRIVATE
    LINKER:-Bsymbolic-functions,--disable-new-dtags,-z,nodelete,--gc-sections,--exclude-libs,ALL)
  set_target_properties(${target} PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY ${directory}
    BUILD_WITH_INSTALL_RPATH ON
    INSTALL_RPATH "$ORIGIN;$ORIGIN/../../../lib/redscale/cxx")
endfunction()

# Adds a library that exports an API. generated/`exports`.map lists the exported names.
function(redscale_front front suffix directory file exports)
  set(target redscale_${front}${suffix})
  set(map ${PROJECT_BINARY_DIR}/generated/${exports}.map)
  redscale_runtime_library(${target} ${directory} ${ARGN}
                           ${PROJECT_BINARY_DIR}/generated/${exports}_entry.cpp)
  redscale_runtime_options(${target} "${suffix}")
  target_link_libraries(${target} PRIVATE redscale_core${suffix})
  target_link_options(${target} PRIVATE LINKER:--version-script=${map})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${file} LINK_DEPENDS ${map})
  # With --no-undefined, an implemented function that has no body fails the link. A sanitized
  # library cannot use it, because the sanitizer's own symbols come from the program.
  if(NOT suffix AND NOT REDSCALE_SANITIZE)
    target_link_options(${target} PRIVATE LINKER:--no-undefined)
  endif()
endfunction()

# Builds the libraries into `directory`, with `suffix` on their target names.
function(redscale_runtime suffix directory)
  set(lower_layers)
  foreach(layer ${layers})
    set(target redscale_runtime_${layer}${suffix})
    file(GLOB sources CONFIGURE_DEPENDS ${layer}/*.cpp)
    add_library(${target} OBJECT ${sources})
    redscale_runtime_options(${target} "${suffix}")
    target_link_libraries(${target} PRIVATE ${lower_layers})
    list(APPEND lower_layers ${target})
  endforeach()
  redscale_runtime_library(redscale_core${suffix} ${directory})
  target_link_libraries(redscale_core${suffix} PRIVATE ${lower_layers} redscale_common
                        ${llvm_libraries} ${CMAKE_DL_LIBS})
  set_target_properties(redscale_core${suffix} PROPERTIES OUTPUT_NAME redscale)

  foreach(front driver cudart nvml)
    file(GLOB_RECURSE ${front}_sources CONFIGURE_DEPENDS api/${front}/*.cpp)
  endforeach()
  redscale_front(driver "${suffix}" ${directory} cuda driver ${driver_sources})
  redscale_front(nvml "${suffix}" ${directory} nvidia-ml nvml ${nvml_sources})
  set_target_properties(redscale_driver${suffix} redscale_nvml${suffix} PROPERTIES SOVERSION 1)

  set(default cudart${REDSCALE_DEFAULT_MAJOR})
  redscale_front(cudart "${suffix}" ${directory} cudart ${default} ${cudart_sources}
                 ${PROJECT_BINARY_DIR}/generated/cudart_entry.cpp)
  set_target_properties(redscale_cudart${suffix} PROPERTIES SOVERSION ${REDSCALE_DEFAULT_MAJOR})
  target_link_libraries(redscale_cudart${suffix} PRIVATE redscale_driver${suffix})

  # The libcudart of a later major reuses the default one's objects, except for the entry points
  # that differ between majors. The name libcudart.so stays with the default one.
  foreach(major ${REDSCALE_LATER_MAJORS})
    redscale_front(cudart${major} "${suffix}" ${directory} cudart cudart${major}
                   $<FILTER:$<TARGET_OBJECTS:redscale_cudart${suffix}>,EXCLUDE,${default}_entry>)
    set_target_properties(redscale_cudart${major}${suffix} PROPERTIES SUFFIX .so.${major})
    target_link_libraries(redscale_cudart${major}${suffix} PRIVATE redscale_driver${suffix})
  endforeach()
endfunction()

# Adds what build systems expect to find in the lib64 of a toolkit root, whose runtime is `cudart`.
function(redscale_complete_root lib64 cudart major)
  # CMake links libcudart_static.a into every CUDA program, with no rpath. Ours is a linker script
  # that names a library without a soname, which the linker records by its full path. That library
  # is a filter: at run time its symbols come from the libcudart beside it. They have that
  # library's version, or they would also answer the calls of libraries built for another major.
  get_target_property(sources ${cudart} SOURCES)
  list(FILTER sources INCLUDE REGEX TARGET_OBJECTS)
  redscale_runtime_library(${cudart}_by_path ${lib64} $<TARGET_OBJECTS:${cudart}> ${sources})
  target_link_libraries(${cudart}_by_path PRIVATE redscale_core redscale_driver)
  target_link_options(${cudart}_by_path PRIVATE LINKER:--filter=libcudart.so.${major}
                      LINKER:--version-script=${PROJECT_BINARY_DIR}/generated/cudart${major}.map)
  set_target_properties(${cudart}_by_path PROPERTIES OUTPUT_NAME redscale-cudart NO_SONAME ON)
  add_dependencies(redscale_runtime ${cudart} ${cudart}_by_path)
  file(CONFIGURE OUTPUT ${lib64}/libcudart_static.a
       CONTENT "INPUT(AS_NEEDED(libredscale-cudart.so))\n")
  # CMake links this too. It would hold the runtime for kernels that launch kernels.
  file(CONFIGURE OUTPUT ${lib64}/libcudadevrt.a CONTENT "!<arch>\n")

  # NVIDIA's driver libraries are installed system-wide, so CMake gives a CUDA target no rpath for
  # lib64. FindCUDAToolkit looks in this directory first, and does add an rpath for it.
  foreach(name ${common_libraries} libcudart.so.${major})
    redscale_relative_link(${lib64}/${name} ${lib64}/nvidia/current/${name})
  endforeach()
endfunction()

redscale_runtime("" ${REDSCALE_TOOLKIT}/lib64)
include(Sanitizers.cmake)
add_custom_target(redscale_runtime DEPENDS redscale_nvml)

set(common_libraries libcuda.so libcuda.so.1 libnvidia-ml.so libnvidia-ml.so.1 libredscale.so)
redscale_complete_root(${REDSCALE_TOOLKIT}/lib64 redscale_cudart ${REDSCALE_DEFAULT_MAJOR})
foreach(major ${REDSCALE_LATER_MAJORS})
  set(lib64 ${REDSCALE_TOOLKIT}-cuda${major}/lib64)
  foreach(name ${common_libraries} libcudart.so.${REDSCALE_DEFAULT_MAJOR} libcudart.so.${major})
    redscale_relative_link(${REDSCALE_TOOLKIT}/lib64/${name} ${lib64}/${name})
  endforeach()
  redscale_relative_link(${lib64}/libcudart.so.${major} ${lib64}/libcudart.so)
  redscale_complete_root(${lib64} redscale_cudart${major} ${major})
endforeach()
