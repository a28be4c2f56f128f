// Runs clang on the device and the host side of one .cu file. The runs share their relaxations, the
// list of included headers, and the diagnostics that have been reported.
#pragma once

#include "compiler/frontend/clang_command.h"
#include "compiler/support/diagnostic_log.h"
#include "compiler/support/managed.h"

#include "llvm/Support/VirtualFileSystem.h"

#include <memory>
#include <optional>

namespace redscale::frontend {

struct SourceOptions {
  ClangCommand device;
  ClangCommand host;
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files;
  /// Empty if nothing is to be precompiled.
  std::string cacheDirectory;
  bool rejectCrossSpaceCalls = false;
  bool listSystemHeaders = true;
};

/// What the host object takes from the device side.
struct DeviceCode {
  llvm::StringRef fatBinary;
  /// Only relocatable device code has one.
  std::optional<std::string> moduleId;
  InitialValues managedValues;
};

class CudaSource {
public:
  static llvm::Expected<std::unique_ptr<CudaSource>> open(SourceOptions options,
                                                          DiagnosticLog &log);
  virtual ~CudaSource() = default;

  /// Returns unoptimised IR for nvptx64, with source locations.
  virtual llvm::Expected<std::unique_ptr<llvm::Module>>
  compileDevice(llvm::LLVMContext &context) = 0;

  /// Returns the bytes of the host object.
  virtual llvm::Expected<std::string> compileHost(llvm::LLVMContext &context,
                                                  const DeviceCode &deviceCode) = 0;

  /// Preprocesses the device side, as NVIDIA's nvcc does. `text` is filled in even after an error.
  virtual llvm::Error preprocess(std::string &text) = 0;

  /// Preprocesses both sides for the sake of dependencies().
  virtual llvm::Error scan() = 0;

  /// The source, then every header that any run so far has read.
  virtual std::vector<std::string> dependencies() const = 0;
};

} // namespace redscale::frontend
