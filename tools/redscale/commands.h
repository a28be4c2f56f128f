// The subcommands of `redscale`. Each gives its exit status, or an error if it was misused or could
// not do its work.
#pragma once

#include "tools/redscale/command_line.h"

namespace redscale::tool {

inline constexpr int failed = 1, badUsage = 2;

llvm::Expected<int> check(const CommandLine &commandLine);
llvm::Expected<int> doctor(const CommandLine &commandLine);
llvm::Expected<int> env(const CommandLine &commandLine);
llvm::Expected<int> features(const CommandLine &commandLine);
llvm::Expected<int> run(const CommandLine &commandLine);
llvm::Expected<int> selftest(const CommandLine &commandLine);

} // namespace redscale::tool
