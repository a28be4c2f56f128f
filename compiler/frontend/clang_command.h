// A clang command line for one side of a .cu file. It is kept in parts, because only some of them
// affect the precompiled header.
#pragma once

#include <string>
#include <vector>

namespace redscale::frontend {

/// Each is an option such as -I or -isystem, and its directory.
using IncludeDirectories = std::vector<std::pair<std::string, std::string>>;

struct ClangOptions {
  /// The options that change how cuda_runtime.h is parsed.
  std::vector<std::string> language;
  /// -DNAME=VALUE and -UNAME, in order.
  std::vector<std::string> macros;
  IncludeDirectories includeDirectories;
  /// The options that make no difference to cuda_runtime.h.
  std::vector<std::string> others;
};

/// The first word of `language` is clang's path.
struct ClangCommand : ClangOptions {
  /// The header that is included before everything else: cuda_runtime.h. It is empty if there is
  /// none, or if a precompiled header replaces it.
  std::string prelude;
  std::string source;
  /// Ignore the include directories that clang would take from CPATH and similar variables.
  bool ignoresEnvironment = false;

  [[nodiscard]] std::vector<std::string> arguments() const {
    std::vector<std::string> all = language;
    all.insert(all.end(), macros.begin(), macros.end());
    for (const auto &[option, directory] : includeDirectories)
      all.insert(all.end(), {option, directory});
    if (!prelude.empty())
      all.insert(all.end(), {"-include", prelude});
    all.insert(all.end(), others.begin(), others.end());
    all.push_back(source);
    return all;
  }
};

} // namespace redscale::frontend
