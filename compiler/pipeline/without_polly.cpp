// Debian's archives of clang and LLVM ask for Polly's passes, which we never run. This keeps
// Polly and its libraries out of the link.
#include "llvm/Plugins/PassPlugin.h"

llvm::PassPluginLibraryInfo getPollyPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "Polly", "absent", [](llvm::PassBuilder &) {}};
}
