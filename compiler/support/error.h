// The two ways in which a step of the compiler fails.
#pragma once

#include "llvm/Support/Error.h"

namespace redscale {

/// A failure whose message has not been reported yet.
inline llvm::Error fail(const llvm::Twine &message) { return llvm::createStringError(message); }

/// A failure whose diagnostics have already been logged, or printed by another program.
class ReportedError : public llvm::ErrorInfo<ReportedError> {
public:
  static inline char ID; // NOLINT(readability-identifier-naming): ErrorInfo asks for this name.

  explicit ReportedError(int exitCode = 1) : exitCode(exitCode) {}
  void log(llvm::raw_ostream &stream) const override { stream << "exit code " << exitCode; }
  std::error_code convertToErrorCode() const override { return llvm::inconvertibleErrorCode(); }

  int exitCode;
};

} // namespace redscale
