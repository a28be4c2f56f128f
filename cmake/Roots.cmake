# A toolkit root for each target and each major of CUDA: targets/gfx1101, targets/gfx1101-cuda13.
# They are links to the first target's, and nvcc takes its defaults from the one it is started in.
file(STRINGS ${PROJECT_SOURCE_DIR}/common/targets.def rows REGEX "^REDSCALE_TARGET")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/common/targets.def)
list(TRANSFORM rows REPLACE "^REDSCALE_TARGET\\(([a-z0-9]+),.*" "\\1" OUTPUT_VARIABLE targets)
cmake_path(GET REDSCALE_TOOLKIT FILENAME owner)

function(redscale_target_roots suffix)
  foreach(target ${targets})
    set(root ${PROJECT_BINARY_DIR}/targets/${target}${suffix})
    # CMake knows a toolkit root by its nvvm/libdevice.
    file(MAKE_DIRECTORY ${root}/bin ${root}/nvvm/libdevice)
    if(NOT root STREQUAL REDSCALE_TOOLKIT)
      file(CREATE_LINK ../../${owner}/bin/nvcc ${root}/bin/nvcc SYMBOLIC)
    endif()
    if(NOT target STREQUAL owner)
      file(CREATE_LINK ../${owner}${suffix}/include ${root}/include SYMBOLIC)
      file(CREATE_LINK ../${owner}${suffix}/lib64 ${root}/lib64 SYMBOLIC)
    endif()
  endforeach()
endfunction()

# A later major has generated headers of its own, for their literals, and its own CCCL.
function(redscale_later_headers major)
  set(include ${REDSCALE_TOOLKIT}-cuda${major}/include)
  redscale_remove_links(${include})
  redscale_link_later_cccl(${include} ${major})
  file(GLOB names RELATIVE ${REDSCALE_TOOLKIT}/include
       ${REDSCALE_TOOLKIT}/include/* ${REDSCALE_TOOLKIT}/include/redscale_impl/*)
  list(REMOVE_ITEM names ${REDSCALE_CCCL_LIBRARIES})
  foreach(name ${names})
    if(NOT EXISTS ${include}/${name})
      redscale_relative_link(${REDSCALE_TOOLKIT}/include/${name} ${include}/${name})
    endif()
  endforeach()
endfunction()

redscale_target_roots("")
file(GLOB withdrawn ${PROJECT_BINARY_DIR}/targets/*-cuda*)
foreach(major ${REDSCALE_LATER_MAJORS})
  redscale_target_roots(-cuda${major})
  redscale_later_headers(${major})
  list(FILTER withdrawn EXCLUDE REGEX "-cuda${major}$")
endforeach()
# The version rule may have offered these before.
if(withdrawn)
  file(REMOVE_RECURSE ${withdrawn})
endif()
