# Compiles through ccache, unless the builder has chosen a launcher.
find_program(REDSCALE_CCACHE ccache)
if(REDSCALE_CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  # Without this setting, ccache does not store files that use a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros ${REDSCALE_CCACHE})
endif()
