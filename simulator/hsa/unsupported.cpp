// Functions that HIP imports and the simulator lacks. None reads its arguments, so each is defined
// under its symbol name alone, without its prototype.
#include "simulator/device/support.h"

#include <hsa/hsa.h>

#define UNSUPPORTED(name)                                                                          \
  hsa_status_t refuse_##name() __asm__(#name);                                                     \
  hsa_status_t refuse_##name() {                                                                   \
    redscale::sim::report(#name " is not implemented");                                            \
    return HSA_STATUS_ERROR;                                                                       \
  }

UNSUPPORTED(hsa_amd_agent_set_async_scratch_limit)
UNSUPPORTED(hsa_amd_ais_file_read)
UNSUPPORTED(hsa_amd_ais_file_write)
UNSUPPORTED(hsa_amd_coherency_set_type)
UNSUPPORTED(hsa_amd_enable_logging)
UNSUPPORTED(hsa_amd_image_create)
UNSUPPORTED(hsa_ext_image_create)
UNSUPPORTED(hsa_ext_image_create_with_layout)
UNSUPPORTED(hsa_ext_image_data_get_info)
UNSUPPORTED(hsa_ext_image_destroy)
UNSUPPORTED(hsa_ext_image_export)
UNSUPPORTED(hsa_ext_image_import)
UNSUPPORTED(hsa_ext_sampler_create)
UNSUPPORTED(hsa_ext_sampler_create_v2)
UNSUPPORTED(hsa_ext_sampler_destroy)
UNSUPPORTED(hsa_memory_deregister)
UNSUPPORTED(hsa_memory_register)
