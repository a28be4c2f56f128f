# Puts Thrust, CUB and libcu++ on the include path, as NVIDIA's toolkit does.
set(REDSCALE_CCCL ${REDSCALE_DEPS}/cccl/include)
# These are under NVIDIA's own licence, not an open one, so no package of ours may carry them.
set(REDSCALE_CCCL_NOT_REDISTRIBUTABLE
    cuda/annotated_ptr cuda/pipeline cuda/std/detail/__access_property cuda/std/detail/__annotated_ptr)

if(NOT EXISTS ${REDSCALE_CCCL}/thrust)
  message(WARNING "${REDSCALE_DEPS} has no cccl, so Thrust, CUB and libcu++ will be missing. "
                  "scripts/build installs it.")
  return()
endif()
foreach(library cub cuda nv thrust)
  file(CREATE_LINK ${REDSCALE_CCCL}/${library} ${REDSCALE_TOOLKIT}/include/${library} SYMBOLIC)
endforeach()
