// The simulator's loader, with none of the runtime's checks before it.
#include "fuzz/fuzzer.h"

#include <hsa/hsa.h>

namespace {

hsa_agent_t lastAgent() {
  hsa_agent_t last{};
  auto note = [](hsa_agent_t agent, void *result) {
    *static_cast<hsa_agent_t *>(result) = agent;
    return HSA_STATUS_SUCCESS;
  };
  require(!hsa_init() && !hsa_iterate_agents(note, &last), "the simulator starts");
  return last;
}

} // namespace

void fuzz(std::string_view input) {
  static const hsa_agent_t gpu = lastAgent();
  hsa_code_object_reader_t reader{};
  if (hsa_code_object_reader_create_from_memory(input.data(), input.size(), &reader))
    return;
  hsa_executable_t executable{};
  require(!hsa_executable_create_alt(HSA_PROFILE_BASE, HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT,
                                     nullptr, &executable),
          "an executable can be made");
  if (!hsa_executable_load_agent_code_object(executable, gpu, reader, nullptr, nullptr))
    hsa_executable_freeze(executable, nullptr);
  require(!hsa_executable_destroy(executable) && !hsa_code_object_reader_destroy(reader),
          "both can be destroyed");
}
