// The user's options, checked against options.td.
#pragma once

#include "llvm/Option/ArgList.h"
#include "llvm/Option/OptTable.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/StringSaver.h"

namespace redscale::nvcc {

using Strings = std::vector<std::string>;

enum OptionId {
  OPT_INVALID = 0,
#define OPTION(...) LLVM_MAKE_OPT_ID(__VA_ARGS__),
#include "options.inc"
#undef OPTION
};

class CommandLine {
public:
  /// Adds NVCC_PREPEND_FLAGS, NVCC_APPEND_FLAGS and options files. Unknown options are left for
  /// checkUnknownOptions.
  static llvm::Expected<CommandLine> parse(llvm::ArrayRef<const char *> arguments,
                                           llvm::StringSaver &saver);

  llvm::Error checkUnknownOptions() const;

  template <typename... Ids> bool has(Ids... ids) const { return arguments.hasArg(ids...); }

  /// The last value given.
  llvm::StringRef value(OptionId id, llvm::StringRef fallback = "") const {
    return arguments.getLastArgValue(id, fallback);
  }

  /// Nothing if the option is not given.
  std::optional<bool> boolean(OptionId id) const {
    return has(id) ? std::optional(value(id) == "true") : std::nullopt;
  }

  /// The items of every occurrence of an option that takes a comma-separated list.
  Strings list(OptionId id) const;

  /// The words of every occurrence of an option that carries options for another tool.
  Strings toolOptions(OptionId id) const;

  /// Every occurrence of these options, in the order given.
  template <typename... Ids> auto each(Ids... ids) const { return arguments.filtered(ids...); }

  template <typename... Ids> const llvm::opt::Arg *last(Ids... ids) const {
    return arguments.getLastArg(ids...);
  }

private:
  explicit CommandLine(llvm::opt::InputArgList arguments) : arguments(std::move(arguments)) {}

  llvm::opt::InputArgList arguments;
};

/// Splits at commas, except inside quotes or brackets or after a backslash.
Strings splitList(llvm::StringRef list);

/// Splits at commas and then into words, because NVIDIA's nvcc passes such options through a shell.
Strings splitToolOptions(llvm::StringRef list);

void printHelp(llvm::raw_ostream &stream);

void warn(const llvm::Twine &message);

} // namespace redscale::nvcc
