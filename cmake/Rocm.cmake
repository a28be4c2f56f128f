# Links the parts of ROCm that we use into lib/redscale. A conda prefix also holds its own openssl,
# zlib and so on, so the prefix itself never goes on a search path.
find_path(REDSCALE_DEVICE_LIBS ocml.bc PATHS ${REDSCALE_ROCM}
          PATH_SUFFIXES amdgcn/bitcode lib/amdgcn/bitcode NO_DEFAULT_PATH NO_CACHE)
if(NOT REDSCALE_DEVICE_LIBS OR NOT EXISTS ${REDSCALE_ROCM}/include/hsa/hsa.h)
  message(FATAL_ERROR "REDSCALE_ROCM=${REDSCALE_ROCM} lacks the device libraries or the HSA "
                      "headers. scripts/build installs them.")
endif()

file(CREATE_LINK ${REDSCALE_ROCM} ${REDSCALE_PRIVATE}/rocm SYMBOLIC)
file(CREATE_LINK ${REDSCALE_DEVICE_LIBS} ${REDSCALE_PRIVATE}/bitcode SYMBOLIC)

# conda-forge's HIP needs a newer libstdc++ than Debian 12 has.
file(MAKE_DIRECTORY ${REDSCALE_PRIVATE}/cxx)
foreach(library libstdc++.so.6 libgcc_s.so.1)
  file(REMOVE ${REDSCALE_PRIVATE}/cxx/${library})
  if(EXISTS ${REDSCALE_ROCM}/lib/${library})
    file(CREATE_LINK ../rocm/lib/${library} ${REDSCALE_PRIVATE}/cxx/${library} SYMBOLIC)
  endif()
endforeach()

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/rocm-include)
file(CREATE_LINK ${REDSCALE_ROCM}/include/hsa ${PROJECT_BINARY_DIR}/rocm-include/hsa SYMBOLIC)
add_library(redscale_hsa_headers INTERFACE)
target_include_directories(redscale_hsa_headers SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/rocm-include)
