# redscale_api_library(NAME SOURCE...)
#
# Builds the library of an API whose front, in the manifest, has this name and a soname. Each major
# of CUDA gets a shared library in its toolkit root, as the target redscale_<NAME><major>.
#
# The sources are compiled once, into the static library redscale_<NAME>. Give that target any
# further options and libraries.
function(redscale_api_library name)
  set(generated ${PROJECT_BINARY_DIR}/generated)
  include(${generated}/majors.cmake)
  if(NOT DEFINED REDSCALE_SONAME_${name}_${REDSCALE_DEFAULT_MAJOR})
    message(FATAL_ERROR "the manifest has no front named '${name}' with a soname")
  endif()

  add_library(redscale_${name} STATIC ${ARGN} ${generated}/${name}_entry.cpp)
  set_target_properties(redscale_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_include_directories(redscale_${name} PUBLIC ${PROJECT_BINARY_DIR})
  target_link_libraries(redscale_${name} PUBLIC redscale_cuda_headers)

  foreach(major ${REDSCALE_DEFAULT_MAJOR} ${REDSCALE_LATER_MAJORS})
    set(target redscale_${name}${major})
    set(exports ${generated}/${name}${major}.map)
    set(root ${REDSCALE_TOOLKIT})
    if(NOT major EQUAL REDSCALE_DEFAULT_MAJOR)
      string(APPEND root -cuda${major})
    endif()
    add_library(${target} SHARED ${generated}/${name}${major}_entry.cpp)
    target_link_libraries(${target} PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,redscale_${name}>)
    # The old kind of rpath outranks LD_LIBRARY_PATH, where NVIDIA's libraries may be.
    target_link_options(${target} PRIVATE LINKER:--version-script=${exports},--disable-new-dtags)
    # This makes an implemented function without a body fail the link. A sanitized library cannot
    # have it, because the sanitizer's symbols come from the program.
    if(NOT REDSCALE_SANITIZE)
      target_link_options(${target} PRIVATE LINKER:--no-undefined)
    endif()
    string(REGEX MATCH "^lib(.+)\\.so\\.(.+)$" soname ${REDSCALE_SONAME_${name}_${major}})
    set_target_properties(${target} PROPERTIES
      OUTPUT_NAME ${CMAKE_MATCH_1}
      SOVERSION ${CMAKE_MATCH_2}
      LIBRARY_OUTPUT_DIRECTORY ${root}/lib64
      LINK_DEPENDS ${exports}
      BUILD_WITH_INSTALL_RPATH ON
      INSTALL_RPATH "$ORIGIN;$ORIGIN/../../../lib/redscale/cxx")
  endforeach()
endfunction()
