# Puts Thrust, CUB and libcu++ on the include path, as NVIDIA's toolkit does.
set(REDSCALE_CCCL ${REDSCALE_DEPS}/cccl/include)
set(REDSCALE_CCCL_FOR_13 ${REDSCALE_DEPS}/cccl-3/include/cccl)
set(REDSCALE_CCCL_LIBRARIES cub cuda nv thrust)
# In CCCL 2 these are under NVIDIA's own licence, not an open one, so no package of ours may carry
# them. Every file of CCCL 3 is open.
set(REDSCALE_CCCL_NOT_REDISTRIBUTABLE
    cuda/annotated_ptr cuda/pipeline cuda/std/detail/__access_property cuda/std/detail/__annotated_ptr)

function(redscale_link_cccl source include)
  if(NOT EXISTS ${source}/thrust)
    message(WARNING "There is no ${source}, so ${include} will lack Thrust, CUB and libcu++. "
                    "scripts/build installs it.")
    return()
  endif()
  file(MAKE_DIRECTORY ${include})
  foreach(library ${REDSCALE_CCCL_LIBRARIES})
    file(CREATE_LINK ${source}/${library} ${include}/${library} SYMBOLIC)
  endforeach()
endfunction()

# CUDA 13 moved them to include/cccl. Older build systems know only the old place.
function(redscale_link_later_cccl include major)
  redscale_link_cccl(${REDSCALE_CCCL_FOR_${major}} ${include}/cccl)
  file(GLOB libraries RELATIVE ${include}/cccl ${include}/cccl/*)
  foreach(library ${libraries})
    file(CREATE_LINK cccl/${library} ${include}/${library} SYMBOLIC)
  endforeach()
endfunction()

redscale_link_cccl(${REDSCALE_CCCL} ${REDSCALE_TOOLKIT}/include)
