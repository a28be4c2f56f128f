#include "compiler/support/object_emission.h"
#include "compiler/support/error.h"

#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/CodeGen/Passes.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/WithColor.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace redscale {

void initializeBackEnds() {
  InitializeNativeTarget();
  InitializeNativeTargetAsmPrinter();
  InitializeNativeTargetAsmParser();
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTarget();
  LLVMInitializeAMDGPUTargetMC();
  LLVMInitializeAMDGPUAsmPrinter();
  LLVMInitializeAMDGPUAsmParser(); // for the builtins that change the rounding mode
  // LLVM would move local variables to LDS, where they count as the program's shared memory.
  cl::getRegisteredOptions().lookup("disable-promote-alloca-to-lds")->addOccurrence(0, "", "true");
}

void printOnlyErrors(LLVMContext &context) {
  struct Handler : DiagnosticHandler {
    bool handleDiagnostics(const DiagnosticInfo &diagnostic) override {
      // LLVM's own handler would end the process, and leave our temporary files behind.
      if (diagnostic.getSeverity() == DS_Error) {
        DiagnosticPrinterRawOStream printer(WithColor::error(errs(), "nvcc"));
        diagnostic.print(printer);
        errs() << '\n';
      }
      return true;
    }
  };
  context.setDiagnosticHandler(std::make_unique<Handler>());
}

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

// TargetMachine::addPassesToEmitFile, with room for more passes.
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
