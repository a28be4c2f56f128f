// HIP, its code object manager and ROCr each parse a code object, and trust what they find. So none
// of them is given one until it is known to be well formed.
#pragma once

#include <llvm/ADT/StringSet.h>
#include <llvm/BinaryFormat/MsgPackDocument.h>
#include <llvm/Support/Error.h>

namespace redscale {

/// For an ELF file whose header says that it is a linked AMD GPU code object. Its kernel
/// metadata is left in `document`, which points into `bytes`.
llvm::Error checkCodeObject(llvm::StringRef bytes, llvm::msgpack::Document &document);

/// `descriptors` has the symbols of the file's kernel descriptors.
llvm::Error checkKernelMetadata(llvm::StringRef blob, const llvm::StringSet<> &descriptors,
                                llvm::msgpack::Document &document);

} // namespace redscale
