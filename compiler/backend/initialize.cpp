// The process-wide state of LLVM's back ends. It is the same for every compile.
#include "compiler/backend/backend.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/TargetSelect.h"

using namespace llvm;

namespace redscale::backend {

static void setOption(StringRef name, StringRef value) {
  cl::getRegisteredOptions().lookup(name)->addOccurrence(0, name, value);
}

void initialize() {
  // We use only AMDGPU and the host's. But lld registers all back ends when it first runs, and the
  // registry must not change while another thread searches it.
  InitializeAllTargets();
  InitializeAllTargetMCs();
  InitializeAllAsmPrinters();
  InitializeAllAsmParsers();

  // LLVM would move local variables to LDS, where they count as the program's shared memory.
  setOption("disable-promote-alloca-to-lds", "true");
  // Spilled scalar registers are kept in the lanes of vector registers. LLVM 22 reserves at most 10
  // for that, and has lost values when a kernel needed more. It reserves only as many as are used.
  setOption("amdgpu-num-vgprs-for-wwm-alloc", "64");
}

} // namespace redscale::backend
