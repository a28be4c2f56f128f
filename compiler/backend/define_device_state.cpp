// Defines the global that the runtime fills in, if optimised code still reads it.
#include "common/device_state.h"
#include "compiler/backend/passes.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace redscale::backend {

Error defineDeviceState(const Program &program) {
  if (GlobalVariable *state = program.module.getNamedGlobal(deviceStateSymbol)) {
    state->setInitializer(Constant::getNullValue(state->getValueType()));
    state->setExternallyInitialized(true);
    state->setAlignment(Align(alignof(DeviceState)));
    state->setVisibility(GlobalValue::ProtectedVisibility);
  }
  return Error::success();
}

} // namespace redscale::backend
