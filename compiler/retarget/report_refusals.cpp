// Reports what a kernel can still reach and we cannot compile: refusals and undefined symbols.
#include "compiler/retarget/passes.h"
#include "compiler/support/error.h"
#include "compiler/support/markers.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace redscale::passes {
namespace {

std::string describe(const DIScope &scope, unsigned line, unsigned column) {
  SmallString<128> path = scope.getFilename();
  if (!sys::fs::equivalent(scope.getDirectory(), "."))
    sys::path::make_absolute(scope.getDirectory(), path);
  std::string place = (path + ":" + Twine(line)).str();
  return column ? place + ":" + std::to_string(column) : place;
}

std::string describe(const DILocation &location) {
  return describe(*location.getScope(), location.getLine(), location.getColumn());
}

class Reporter {
public:
  explicit Reporter(const Module &module) : module(module) {}

  /// `instruction` may be null. Copies made by inlining and unrolling are reported once.
  void report(const Instruction *instruction, const Twine &message) {
    const DILocation *location = instruction ? instruction->getDebugLoc().get() : nullptr;
    const DISubprogram *function =
        instruction ? instruction->getFunction()->getSubprogram() : nullptr;
    std::string place = location && location->getLine() ? describe(*location)
                        : function ? describe(*function, function->getLine(), 0)
                                   : module.getSourceFileName();
    if (!reported.insert((place + message).str()).second)
      return;
    WithColor::error(errs(), place) << message << '\n';
    while (location && (location = location->getInlinedAt()))
      WithColor::note(errs(), describe(*location)) << "called from here\n";
  }

  bool hasReported() const { return !reported.empty(); }

private:
  const Module &module;
  StringSet<> reported;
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
         value.getName() != refusalMarker && value.getAddressSpace() != AMDGPUAS::LOCAL_ADDRESS;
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

Error reportRefusals(const Program &program) {
  Reporter reporter(program.module);
  if (const Function *marker = program.module.getFunction(refusalMarker))
    for (const Function &function : program.module)
      for (const Instruction &instruction : instructions(function))
        if (const auto *call = dyn_cast<CallInst>(&instruction);
            call && call->getCalledFunction() == marker)
          reporter.report(call, call->getFnAttr(refusalMarker).getValueAsString());

  for (const GlobalValue &value : program.module.global_values())
    if (isUndefined(value))
      reporter.report(findUsingInstruction(value), explainAbsence(value.getName()));
  return reporter.hasReported() ? make_error<ReportedError>() : Error::success();
}

} // namespace redscale::passes
