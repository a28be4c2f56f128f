// Each kind of job. plan.cpp chooses among them.
#pragma once

#include "compiler/nvcc/plan.h"

namespace redscale::nvcc {

using pipeline::Product;

/// The Make rule that the -M options ask for.
struct DependencyRule {
  std::string path;
  std::string target;
  bool hasPhonyTargets;
  bool listsSystemHeaders;
};

struct Compilation {
  std::string source;
  Product product;
  /// Unused for Product::Dependencies.
  std::string output;
  std::optional<DependencyRule> rule;
};

Job compileCuda(const Settings &settings, Workspace &workspace, const pipeline::Options &options,
                const Compilation &compilation);

Job compileWithHostCompiler(const Settings &settings, const Compilation &compilation, bool isC);

/// Also takes device code from the static libraries that -l names.
Job linkDevice(const Settings &settings, Workspace &workspace, const Strings &inputs,
               Product product, const std::string &output);

Job linkHost(const Settings &settings, const Strings &inputs, const std::string &output);

Job archive(const Settings &settings, const Strings &inputs, const std::string &output);

Job runResult(const Settings &settings, const std::string &program);

} // namespace redscale::nvcc
