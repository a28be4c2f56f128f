# The layout that the build tree and an installed tree share.
set(REDSCALE_TOOLKIT ${PROJECT_BINARY_DIR}/targets/gfx1100)
set(REDSCALE_PRIVATE ${PROJECT_BINARY_DIR}/lib/redscale)
file(MAKE_DIRECTORY ${REDSCALE_TOOLKIT}/bin ${REDSCALE_TOOLKIT}/include ${REDSCALE_TOOLKIT}/lib64
     ${REDSCALE_PRIVATE})

# Links to the sources, so that an edited header needs no build step.
file(GLOB headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/targets/gfx1100/include/*)
foreach(header ${headers} ${PROJECT_SOURCE_DIR}/redscale_impl)
  cmake_path(GET header FILENAME name)
  file(CREATE_LINK ${header} ${REDSCALE_TOOLKIT}/include/${name} SYMBOLIC)
endforeach()

add_library(redscale_cuda_headers INTERFACE)
target_include_directories(redscale_cuda_headers SYSTEM INTERFACE ${REDSCALE_TOOLKIT}/include)
