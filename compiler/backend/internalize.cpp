// Nothing outside a code object can call into it, so only kernels and exported variables are roots.
#include "compiler/backend/is_kernel.h"
#include "compiler/backend/passes.h"
#include "compiler/support/error.h"

#include "llvm/IR/Module.h"
#include "llvm/Transforms/IPO/GlobalDCE.h"

using namespace llvm;

namespace redscale::backend {

Error internalize(const Program &program) {
  const std::vector<std::string> &entries = program.options.entries;
  for (const std::string &entry : entries)
    if (!isKernel(program.module.getNamedValue(entry)))
      return fail("--entries names '" + entry + "', which is not the mangled name of a kernel");

  for (GlobalValue &value : program.module.global_values()) {
    if (auto *object = dyn_cast<GlobalObject>(&value))
      object->setComdat(nullptr);
    bool isRoot = isKernel(&value) ? entries.empty() || is_contained(entries, value.getName())
                                   : value.hasProtectedVisibility() || value.hasAppendingLinkage();
    if (!isRoot && !value.isDeclaration())
      value.setLinkage(GlobalValue::InternalLinkage);
  }
  ModuleAnalysisManager analyses;
  GlobalDCEPass().run(program.module, analyses);
  return Error::success();
}

} // namespace redscale::backend
