# The layout that the build tree and an installed tree share.
set(REDSCALE_TOOLKIT ${PROJECT_BINARY_DIR}/targets/gfx1100)
set(REDSCALE_PRIVATE ${PROJECT_BINARY_DIR}/lib/redscale)
file(MAKE_DIRECTORY ${REDSCALE_TOOLKIT}/bin ${REDSCALE_TOOLKIT}/include ${REDSCALE_TOOLKIT}/lib64
     ${REDSCALE_PRIVATE})

# Hand-written headers are links to the sources, so that an edit needs no build step. The generator
# writes the others afresh, so that they follow the manifest even where the committed ones are stale.
function(redscale_link_headers base directory)
  file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${base} ${directory}/*)
  foreach(name ${names})
    file(STRINGS ${base}/${name} first LIMIT_COUNT 1)
    if(NOT first MATCHES "Generated from manifest")
      cmake_path(GET name PARENT_PATH parent)
      file(MAKE_DIRECTORY ${REDSCALE_TOOLKIT}/include/${parent})
      file(CREATE_LINK ${base}/${name} ${REDSCALE_TOOLKIT}/include/${name} SYMBOLIC)
    endif()
  endforeach()
endfunction()

# A header that is gone must not stay behind.
function(redscale_remove_links directory)
  file(GLOB_RECURSE paths ${directory}/*)
  foreach(path ${paths})
    if(IS_SYMLINK ${path})
      file(REMOVE ${path})
    endif()
  endforeach()
endfunction()

# A relative link stays a link in an installed tree.
function(redscale_relative_link original link)
  cmake_path(GET link PARENT_PATH directory)
  cmake_path(RELATIVE_PATH original BASE_DIRECTORY ${directory})
  file(MAKE_DIRECTORY ${directory})
  file(CREATE_LINK ${original} ${link} SYMBOLIC)
endfunction()

redscale_remove_links(${REDSCALE_TOOLKIT}/include)
set(public ${PROJECT_SOURCE_DIR}/targets/gfx1100/include)
redscale_link_headers(${public} ${public})
redscale_link_headers(${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/redscale_impl)

add_library(redscale_cuda_headers INTERFACE)
target_include_directories(redscale_cuda_headers SYSTEM INTERFACE ${REDSCALE_TOOLKIT}/include)
