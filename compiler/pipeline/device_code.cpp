#include "compiler/pipeline/device_code.h"
#include "compiler/backend/backend.h"
#include "compiler/retarget/retarget.h"

#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/ScopedPrinter.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace redscale::pipeline {

static RetargetOptions retargetOptions(const Options &options) {
  return {.preciseDivision = options.preciseDivision.value_or(!options.fastMath),
          .preciseSquareRoot = options.preciseSquareRoot.value_or(!options.fastMath),
          .fastMathFunctions = options.fastMath,
          .restrictKernelPointers = options.restrictKernelPointers,
          .deviceMemoryAtomics = options.deviceMemoryAtomics};
}

static backend::Options backEndOptions(const Options &options) {
  return {.libraries = options.toolkit.deviceLibraries(),
          .entries = options.entries,
          .forDebugging = options.debugInfo == DebugInfo::Full && !options.optimizeDebugBuild};
}

Expected<std::string> buildCodeObject(const Session &session, Module &program,
                                      const Target &target) {
  const Options &options = session.options;
  if (Error error = backend::optimizeProgram(program, target, backEndOptions(options), session.log))
    return error;
  if (options.onIntermediate)
    options.onIntermediate(Intermediate::OptimizedIr, &target, to_string(program));

  Expected<std::string> object = backend::emitProgram(program, target);
  if (!object)
    return object;
  if (options.onIntermediate)
    options.onIntermediate(Intermediate::DeviceObject, &target, *object);

  Expected<std::string> codeObject = backend::linkCodeObject(*object, session.log);
  if (!codeObject)
    return codeObject;
  if (options.onIntermediate)
    options.onIntermediate(Intermediate::CodeObject, &target, *codeObject);

  if (options.reportsResourceUsage)
    if (Error error = backend::reportResourceUsage(*codeObject, target, session.log))
      return error;
  return codeObject;
}

static std::string writeBitcode(const Module &module) {
  std::string bytes;
  raw_string_ostream stream(bytes);
  WriteBitcodeToFile(module, stream);
  return bytes;
}

Expected<Strings> compileForTargets(const Session &session, std::unique_ptr<Module> module,
                                    CodeKind kind) {
  Strings codeByTarget;
  for (auto [index, target] : enumerate(session.options.targets)) {
    bool isLast = index + 1 == session.options.targets.size();
    std::unique_ptr<Module> clone = isLast ? nullptr : CloneModule(*module);
    Module &copy = clone ? *clone : *module;
    if (Error error = retarget(copy, *target, retargetOptions(session.options)))
      return error;
    Expected<std::string> code =
        kind == CodeKind::Bitcode ? writeBitcode(copy) : buildCodeObject(session, copy, *target);
    if (!code)
      return code.takeError();
    codeByTarget.push_back(std::move(*code));
  }
  return codeByTarget;
}

std::string packFatBinary(const Options &options, const Strings &codeByTarget, CodeKind kind,
                          unsigned cudaArch) {
  std::vector<FatBinaryEntry> entries;
  for (auto [target, code] : zip(options.targets, codeByTarget))
    entries.push_back({target->name, kind, cudaArch, code});
  return writeFatBinary(entries);
}

Strings linkerCommand(StringRef objectPath, StringRef outputPath) {
  return backend::linkerCommand(objectPath, outputPath);
}

} // namespace redscale::pipeline
