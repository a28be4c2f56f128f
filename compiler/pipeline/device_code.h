// The steps from device IR to a fat binary, which a compile and a device link share.
#pragma once

#include "compiler/pipeline/session.h"

#include "common/fat_binary.h"

namespace llvm {
class Module;
}

namespace redscale::pipeline {

/// `program` is all the retargeted code for `target`.
llvm::Expected<std::string> buildCodeObject(const Session &session, llvm::Module &program,
                                            const Target &target);

/// Retargets clang's IR for each of the session's targets, and gives the code for each.
llvm::Expected<Strings> compileForTargets(const Session &session,
                                          std::unique_ptr<llvm::Module> module, CodeKind kind);

std::string packFatBinary(const Options &options, const Strings &codeByTarget, CodeKind kind,
                          unsigned cudaArch);

} // namespace redscale::pipeline
