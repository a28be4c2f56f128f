// Running other programs, and the files that must not outlive a failed or interrupted run.
#pragma once

#include "compiler/nvcc/command_line.h"

namespace redscale::nvcc {

/// Must come before anything else installs signal handlers.
void cleanUpOnInterrupt();

/// Removes `output`, if it names one, unless the program succeeds.
llvm::Error runProgram(const Strings &command, llvm::StringRef output = "");

/// What the program printed on standard output and error. Fails with that text if the program does.
llvm::Expected<std::string> captureOutput(const Strings &command);

/// Replaces the file at once or not at all. "-" is standard output.
llvm::Error writeFile(llvm::StringRef path, llvm::StringRef contents);

/// Names the intermediate files of one run, and removes them at its end unless they are to be kept.
class Workspace {
public:
  /// A temporary workspace is a new directory inside `directory`.
  Workspace(llvm::StringRef directory, bool isKept);
  ~Workspace();
  Workspace(const Workspace &) = delete;
  Workspace &operator=(const Workspace &) = delete;

  /// A path that no other call has given. It ends in `suffix` and starts as the name of `source`
  /// does.
  std::string reserve(llvm::StringRef source, const llvm::Twine &suffix);

  /// Makes the directory, if any file was reserved.
  llvm::Error create();

  bool isKept() const { return kept; }
  const Strings &files() const { return reserved; }

private:
  std::string directory;
  bool kept;
  bool isCreated = false;
  Strings reserved;
};

} // namespace redscale::nvcc
