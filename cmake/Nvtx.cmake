# NVTX 3 is header-only, and each of its files is under Apache-2.0 WITH LLVM-exception.
set(nvtx ${REDSCALE_DEPS}/nvtx/targets/x86_64-linux/include/nvtx3)
if(EXISTS ${nvtx})
  file(CREATE_LINK ${nvtx} ${REDSCALE_TOOLKIT}/include/nvtx3 SYMBOLIC)
else()
  message(WARNING "${REDSCALE_DEPS} has no nvtx, so CUDA::nvtx3 will lack its headers. "
                  "scripts/build installs it.")
endif()
