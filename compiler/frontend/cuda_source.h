// The clang runs over one .cu file. They share what has been printed, learned and included.
#pragma once

#include "compiler/frontend/clang_command.h"
#include "compiler/support/managed.h"

#include <memory>
#include <optional>

namespace llvm {
class LLVMContext;
}

namespace redscale::frontend {

struct SourceOptions {
  ClangCommand device;
  ClangCommand host;
  bool usePrecompiledPrelude = true;
  bool rejectCrossSpaceCalls = false;
  bool listSystemHeaders = true;
};

/// What the host object takes from the device side.
struct DeviceCode {
  std::string fatBinaryPath;
  /// Only relocatable device code has one.
  std::optional<std::string> moduleId;
  InitialValues managedValues;
};

class CudaSource {
public:
  static llvm::Expected<std::unique_ptr<CudaSource>> open(SourceOptions options);
  virtual ~CudaSource() = default;

  /// Unoptimised IR for nvptx64, with source locations.
  virtual llvm::Expected<std::unique_ptr<llvm::Module>>
  compileDevice(llvm::LLVMContext &context) = 0;

  virtual llvm::Error compileHost(llvm::LLVMContext &context, const DeviceCode &deviceCode,
                                  llvm::StringRef objectPath) = 0;

  /// The device side, as under NVIDIA's nvcc.
  virtual llvm::Error preprocess(llvm::StringRef outputPath) = 0;

  /// Preprocesses both sides for the sake of dependencies().
  virtual llvm::Error scan() = 0;

  /// The source, then every header that any run so far has read.
  virtual std::vector<std::string> dependencies() const = 0;
};

} // namespace redscale::frontend
