// Separate compilation: gathers the relocatable device code of objects and archives, and links it.
#pragma once

#include "compiler/nvcc/device_code.h"

namespace redscale::nvcc {

struct LinkedDeviceCode {
  /// Empty if the inputs hold no device code that is yet to be linked.
  Strings moduleIds;
  Strings codeObjects;
  unsigned cudaArch = 0;
};

/// `inputs` may be anything that the host linker takes, and fat binaries. Those without relocatable
/// device code are passed over.
llvm::Expected<LinkedDeviceCode> linkDeviceCode(const Settings &settings,
                                                llvm::LLVMContext &context, const Strings &inputs,
                                                const CodeObjectBuilder &builder);

} // namespace redscale::nvcc
