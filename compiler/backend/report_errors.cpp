// Reports the deferred errors and the undefined symbols that a kernel can reach after optimisation.
#include "compiler/backend/passes.h"
#include "compiler/support/error.h"
#include "compiler/support/markers.h"

#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <set>

using namespace llvm;

namespace redscale::backend {
namespace {

SourcePosition positionOf(const DIScope &scope, unsigned line, unsigned column) {
  SmallString<128> path = scope.getFilename();
  if (!sys::fs::equivalent(scope.getDirectory(), "."))
    sys::path::make_absolute(scope.getDirectory(), path);
  return {std::string(path), line, column};
}

SourcePosition positionOf(const DILocation &location) {
  return positionOf(*location.getScope(), location.getLine(), location.getColumn());
}

class Reporter {
public:
  explicit Reporter(const Program &program) : program(program) {}

  /// `instruction` may be null. Copies made by inlining and unrolling are reported once.
  void report(const Instruction *instruction, StringRef message) {
    const DILocation *location = instruction ? instruction->getDebugLoc().get() : nullptr;
    const DISubprogram *function =
        instruction ? instruction->getFunction()->getSubprogram() : nullptr;
    SourcePosition position = location && location->getLine() ? positionOf(*location)
                              : function ? positionOf(*function, function->getLine(), 0)
                                         : SourcePosition{program.module.getSourceFileName()};
    if (!reported.emplace(position.file, position.line, position.column, message).second)
      return;
    program.log.report(Severity::Error, message, position);
    while (location && (location = location->getInlinedAt()))
      program.log.report(Severity::Note, "called from here", positionOf(*location));
  }

  [[nodiscard]] bool hasReported() const { return !reported.empty(); }

private:
  const Program &program;
  std::set<std::tuple<std::string, unsigned, unsigned, std::string>> reported;
};

const Instruction *findUsingInstruction(const Value &value) {
  for (const User *user : value.users()) {
    if (const auto *instruction = dyn_cast<Instruction>(user))
      return instruction;
    if (const Instruction *found = isa<GlobalValue>(user) ? nullptr : findUsingInstruction(*user))
      return found;
  }
  return nullptr;
}

bool isUndefined(const GlobalValue &value) {
  value.removeDeadConstantUsers();
  return value.isDeclaration() && !value.use_empty() && !value.getName().starts_with("llvm.") &&
         value.getName() != deferredErrorMarker &&
         value.getAddressSpace() != AMDGPUAS::LOCAL_ADDRESS;
}

std::string explainAbsence(StringRef name) {
  if (name == "cudaLaunchDevice" || name == "cudaGetParameterBuffer")
    return "a kernel cannot launch another: AMD's GPUs have no dynamic parallelism; launch it from "
           "the host";
  return "'" + demangle(name) +
         "' is undefined in device code; if another file defines it, compile both with -rdc=true "
         "and link them together";
}

} // namespace

Error reportErrors(const Program &program) {
  Reporter reporter(program);
  if (const Function *marker = program.module.getFunction(deferredErrorMarker))
    for (const Function &function : program.module)
      for (const Instruction &instruction : instructions(function))
        if (const auto *call = dyn_cast<CallInst>(&instruction);
            call && call->getCalledFunction() == marker)
          reporter.report(call, call->getFnAttr(deferredErrorMarker).getValueAsString());

  for (const GlobalValue &value : program.module.global_values())
    if (isUndefined(value))
      reporter.report(findUsingInstruction(value), explainAbsence(value.getName()));
  return reporter.hasReported() ? make_error<ReportedError>() : Error::success();
}

} // namespace redscale::backend
