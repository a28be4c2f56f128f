# Compiles through ccache, unless the builder has chosen a launcher.
find_program(REDSCALE_CCACHE ccache)
if(REDSCALE_CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  # With a base directory, checkouts in different places share their results. The sloppiness lets
  # ccache store files that use a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
      CCACHE_SLOPPINESS=pch_defines,time_macros ${REDSCALE_CCACHE})
endif()
