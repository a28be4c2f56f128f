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

static void setOption(StringRef name, StringRef value) {
  cl::getRegisteredOptions().lookup(name)->addOccurrence(0, name, value);
}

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
  setOption("disable-promote-alloca-to-lds", "true");
  // Spilled scalars live in the lanes of vector registers. LLVM 22 sets at most 10 aside, and has
  // lost values when a kernel needed more. It takes no more than a kernel needs.
  setOption("amdgpu-num-vgprs-for-wwm-alloc", "64");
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
