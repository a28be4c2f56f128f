// Running other programs, and the files that must not outlive a failed or interrupted run.
#pragma once

#include "compiler/nvcc/command_line.h"

namespace redscale::nvcc {

/// Makes an interrupt stop the running child and remove unfinished files before it ends nvcc. Must
/// be called before anything else installs signal handlers.
void cleanUpOnInterrupt();

/// Runs a program. If it fails or is interrupted, the file `output`, if given, is removed.
llvm::Error runProgram(const Strings &command, llvm::StringRef output = "");

/// Runs a program and returns what it printed on standard output and error. If the program fails,
/// that text is the error's message.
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
