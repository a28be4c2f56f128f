#include "compiler/support/object_emission.h"
#include "common/targets.h"
#include "compiler/support/error.h"

#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/CodeGen/Passes.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace redscale {

std::unique_ptr<TargetMachine> createTargetMachine(const Triple &triple, StringRef cpu) {
  std::string error;
  const llvm::Target *target = TargetRegistry::lookupTarget(triple, error);
  if (!target)
    reportFatalInternalError(Twine(error));
  TargetOptions options;
  options.UseInitArray = true;
  // Fuse only what the front end marked, so that --fmad=false holds.
  options.AllowFPOpFusion = FPOpFusion::Standard;
  return std::unique_ptr<TargetMachine>(target->createTargetMachine(
      triple, cpu, "", options, Reloc::PIC_, std::nullopt, CodeGenOptLevel::Aggressive));
}

std::unique_ptr<TargetMachine> createGpuMachine(const Target &target) {
  return createTargetMachine(Triple("amdgcn-amd-amdhsa"), target.name);
}

// Does what TargetMachine::addPassesToEmitFile does, which has no way to add passes of our own.
static bool addCodeGenerator(legacy::PassManager &passes, TargetMachine &machine, Pass *lastPass,
                             void (*configure)(TargetPassConfig &), raw_pwrite_stream &stream) {
  TargetPassConfig *config = machine.createPassConfig(passes);
  auto *machineModule = new MachineModuleInfoWrapperPass(&machine);
  config->setDisableVerify(true);
  if (configure)
    configure(*config);
  passes.add(config);
  passes.add(machineModule);
  if (config->addISelPasses())
    return false;
  config->addMachinePasses();
  config->setInitialized();
  if (lastPass)
    passes.add(lastPass);
  if (machine.addAsmPrinter(passes, stream, nullptr, CodeGenFileType::ObjectFile,
                            machineModule->getMMI().getContext()))
    return false;
  passes.add(createFreeMachineFunctionPass());
  return true;
}

Expected<std::string> emitObject(Module &module, TargetMachine &machine, Pass *lastPass,
                                 void (*configure)(TargetPassConfig &)) {
  SmallString<0> bytes;
  raw_svector_ostream stream(bytes);
  legacy::PassManager passes;
  passes.add(new TargetLibraryInfoWrapperPass(machine.getTargetTriple()));
  if (!addCodeGenerator(passes, machine, lastPass, configure, stream))
    return fail("LLVM cannot write objects for " + machine.getTargetTriple().str());
  passes.run(module);
  if (module.getContext().getDiagHandlerPtr()->HasErrors)
    return make_error<ReportedError>();
  return std::string(bytes);
}

} // namespace redscale
