// The steps of one run, worked out before any is taken.
#pragma once

#include "compiler/nvcc/process.h"
#include "compiler/nvcc/settings.h"

#include <functional>

namespace redscale::nvcc {

struct Job {
  /// For --time.
  std::string name;
  /// For --dryrun and -v. Those of clang and lld stand for calls inside this process.
  std::vector<Strings> commands;
  /// The files that it leaves for the user.
  Strings outputs;
  std::function<llvm::Error()> run;
};

/// The jobs refer to both arguments.
llvm::Expected<std::vector<Job>> planJobs(const Settings &settings, Workspace &workspace);

} // namespace redscale::nvcc
