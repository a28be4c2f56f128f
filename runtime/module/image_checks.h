// Validates code objects. HIP, its code object manager and ROCr each parse a code object and trust
// what they find, so they are given only those that pass these checks.
#pragma once

#include <llvm/ADT/StringSet.h>
#include <llvm/BinaryFormat/MsgPackDocument.h>
#include <llvm/Support/Error.h>

namespace redscale {

/// Checks an ELF file whose header says that it is a linked AMD GPU code object. Its kernel
/// metadata is left in `document`, which points into `bytes`.
llvm::Error checkCodeObject(llvm::StringRef bytes, llvm::msgpack::Document &document);

/// Checks the metadata note of a code object. `descriptors` holds the symbols of the file's kernel
/// descriptors.
llvm::Error checkKernelMetadata(llvm::StringRef blob, const llvm::StringSet<> &descriptors,
                                llvm::msgpack::Document &document);

} // namespace redscale
