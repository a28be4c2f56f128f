// In device code, a __managed__ variable's name belongs to the pointer that the runtime sets.
#include "compiler/retarget/passes.h"
#include "compiler/support/managed.h"

#include "llvm/IR/GlobalVariable.h"

using namespace llvm;

namespace redscale::passes {

Error lowerManagedVariables(const Unit &unit) {
  for (GlobalVariable *variable : managedVariables(unit.module)) {
    std::string name = variable->getName().str();
    GlobalVariable *pointer = createManagedPointer(*variable);
    if (Error error = redirectManagedVariable(*variable, *pointer))
      return error;
    pointer->setName(name);
  }
  return Error::success();
}

} // namespace redscale::passes
