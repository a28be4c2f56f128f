# Read by CPack for each kind of package. A toolkit's bin and lib64 must not land in /usr.
if(CPACK_GENERATOR STREQUAL DEB)
  set(CPACK_PACKAGING_INSTALL_PREFIX /opt/redscale)
endif()
