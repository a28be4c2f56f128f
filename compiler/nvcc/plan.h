// The steps of one run, worked out before any is taken.
#pragma once

#include "compiler/nvcc/process.h"
#include "compiler/nvcc/settings.h"

#include <functional>

namespace redscale::nvcc {

struct Job {
  /// What --time calls the job.
  std::string name;
  /// What --dryrun and -v print. The commands of clang and lld are really calls within this
  /// process.
  std::vector<Strings> commands;
  /// The files that it leaves for the user.
  Strings outputs;
  std::function<llvm::Error()> run;
};

/// Both arguments must outlive the jobs.
llvm::Expected<std::vector<Job>> planJobs(const Settings &settings, Workspace &workspace);

} // namespace redscale::nvcc
