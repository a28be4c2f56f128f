// For each kernel of a module, HIP 6.3 visits every symbol, to add up the sizes of the constants.
// Only hipFuncGetAttribute gives that sum, and we never ask. With 1,000 kernels the visits are
// more than half of the load, so for our own modules we show it no symbols.
#include "runtime/hip/module_loading.h"

#include "runtime/hip/imports.h"
#include "runtime/hip/library.h"

namespace redscale::hip {
namespace {

thread_local bool isLoadingOurs = false;

hsa_status_t visitSymbols(hsa_executable_t executable,
                          hsa_status_t (*visit)(hsa_executable_t, hsa_executable_symbol_t, void *),
                          void *data) {
  return isLoadingOurs ? HSA_STATUS_SUCCESS
                       : api().hsa_executable_iterate_symbols(executable, visit, data);
}

} // namespace

bool watchModuleLoading(void *library) {
  // Another version may have other uses for the visit.
  return version() != 603 ||
         redirectImport(library, "hsa_executable_iterate_symbols", visitSymbols);
}

Error loadModule(Module &module, const void *code) {
  isLoadingOurs = true;
  Error error = api().hipModuleLoadData(&module, code);
  isLoadingOurs = false;
  return error;
}

} // namespace redscale::hip
