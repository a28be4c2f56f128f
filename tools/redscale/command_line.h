// A subcommand's arguments, checked against options.td.
#pragma once

#include "llvm/Option/OptTable.h"
#include "llvm/Support/Error.h"

#include <map>

namespace redscale::tool {

using Strings = std::vector<std::string>;

enum OptionId {
  OPT_INVALID = 0,
#define OPTION(...) LLVM_MAKE_OPT_ID(__VA_ARGS__),
#include "options.inc"
#undef OPTION
};

/// The OptionVisibility values of options.td. The lowest bit is LLVM's DefaultVis.
enum Subcommand {
  ForEnv = 1 << 1,
  ForRun = 1 << 2,
  ForDoctor = 1 << 3,
  ForSelftest = 1 << 4,
  ForFeatures = 1 << 5,
  ForCheck = 1 << 6,
};

class CommandLine {
public:
  /// Options end at `--`. For `run` they also end at the program's name, since the remaining
  /// arguments are the program's.
  static llvm::Expected<CommandLine> parse(llvm::ArrayRef<const char *> arguments,
                                           Subcommand subcommand);

  Strings operands;

  bool has(OptionId id) const { return options.contains(id); }

  /// The last value given, or an empty one.
  std::string value(OptionId id) const { return has(id) ? options.at(id) : ""; }

  /// The value of an option that takes a time above 0.
  llvm::Expected<double> seconds(OptionId id) const;

  /// Whether --sim or the environment asks for the simulator.
  bool wantsSimulator() const;

private:
  std::map<unsigned, std::string> options;
};

/// Says that the value of an option is not the `wanted` kind.
llvm::Error badValue(const CommandLine &commandLine, OptionId id, const llvm::Twine &wanted);

void printHelp(llvm::raw_ostream &out, Subcommand subcommand, const std::string &usage,
               const char *summary);

} // namespace redscale::tool
