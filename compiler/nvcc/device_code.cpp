#include "compiler/nvcc/device_code.h"
#include "common/fat_binary.h"
#include "common/targets.h"
#include "compiler/support/error.h"

#include "lld/Common/Driver.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Transforms/Utils/Cloning.h"

LLD_HAS_DRIVER(elf)

using namespace llvm;

namespace redscale::nvcc {

CodeObjectBuilder::CodeObjectBuilder(const Settings &settings, Workspace &workspace,
                                     StringRef source)
    : settings(settings) {
  for (const Target *target : settings.architectures.targets) {
    std::string infix = "." + std::string(target->name);
    filesByTarget.push_back({workspace.reserve(source, infix + ".o"),
                             workspace.reserve(source, infix + ".cubin"),
                             workspace.isKept() ? workspace.reserve(source, infix + ".ll") : ""});
  }
}

Strings CodeObjectBuilder::linkCommand(const Files &files) const {
  return {"ld.lld",     "--threads=1", "-shared",       "--no-undefined",
          files.object, "-o",          files.codeObject};
}

std::vector<Strings> CodeObjectBuilder::describe() const {
  std::vector<Strings> lines;
  for (auto [target, files] : zip(settings.architectures.targets, filesByTarget)) {
    lines.push_back({"codegen", "-mcpu=" + std::string(target->name), "-o", files.object});
    lines.push_back(linkCommand(files));
  }
  return lines;
}

static Error runLld(const Strings &command) {
  SmallVector<const char *> arguments;
  for (const std::string &word : command)
    arguments.push_back(word.c_str());
  lld::Result result = lld::lldMain(arguments, outs(), errs(), {{lld::Gnu, &lld::elf::link}});
  return result.retCode ? make_error<ReportedError>() : Error::success();
}

Expected<std::string> CodeObjectBuilder::build(Module &program, size_t index) const {
  const Target &target = *settings.architectures.targets[index];
  const Files &files = filesByTarget[index];
  returnPadding(program);
  if (Error error = optimizeProgram(program, target, settings.backEndOptions()))
    return error;
  if (!files.optimizedIr.empty()) {
    std::string text;
    raw_string_ostream(text) << program;
    if (Error error = writeFile(files.optimizedIr, text))
      return error;
  }
  Expected<std::string> object = emitProgram(program, target);
  if (!object)
    return object;
  if (Error error = writeFile(files.object, *object))
    return error;
  if (Error error = runLld(linkCommand(files)))
    return error;
  auto codeObject = MemoryBuffer::getFile(files.codeObject);
  if (!codeObject)
    return createFileError(files.codeObject, codeObject.getError());
  if (settings.printsResourceUsage())
    if (Error error = printResourceUsage((*codeObject)->getBuffer(), target))
      return error;
  return (*codeObject)->getBuffer().str();
}

static std::string writeBitcode(const Module &module) {
  std::string bytes;
  raw_string_ostream stream(bytes);
  WriteBitcodeToFile(module, stream);
  return bytes;
}

Expected<Strings> compileForTargets(const Settings &settings, std::unique_ptr<Module> module,
                                    const CodeObjectBuilder *builder) {
  Strings bytesByTarget;
  for (auto [index, target] : enumerate(settings.architectures.targets)) {
    bool isLast = index + 1 == settings.architectures.targets.size();
    std::unique_ptr<Module> clone = isLast ? nullptr : CloneModule(*module);
    Module &copy = clone ? *clone : *module;
    if (Error error = retarget(copy, *target, settings.retargetOptions()))
      return error;
    Expected<std::string> bytes = builder ? builder->build(copy, index) : writeBitcode(copy);
    if (!bytes)
      return bytes.takeError();
    bytesByTarget.push_back(std::move(*bytes));
  }
  return bytesByTarget;
}

std::string packFatBinary(const Settings &settings, const Strings &bytesByTarget, bool isBitcode,
                          unsigned cudaArch) {
  std::vector<FatBinaryEntry> entries;
  for (auto [target, bytes] : zip(settings.architectures.targets, bytesByTarget))
    entries.push_back(
        {target->name, isBitcode ? CodeKind::Bitcode : CodeKind::CodeObject, cudaArch, bytes});
  return writeFatBinary(entries);
}

} // namespace redscale::nvcc
