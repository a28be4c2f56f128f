// A clang command line for one side of a .cu file, in the parts that its precompiled header needs.
#pragma once

#include <string>
#include <vector>

namespace redscale::frontend {

struct ClangCommand {
  /// clang's path, and the options that change how the prelude is parsed.
  std::vector<std::string> language;
  /// -DNAME=VALUE and -UNAME, in order.
  std::vector<std::string> macros;
  /// An option such as -I, and its directory.
  std::vector<std::pair<std::string, std::string>> includeDirectories;
  /// Options that make no difference to the prelude.
  std::vector<std::string> others;
  /// The header that comes before everything: cuda_runtime.h. Empty if it comes precompiled.
  std::string prelude;
  std::string source;

  std::vector<std::string> arguments() const {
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
