#include "tools/redscale/command_line.h"

#include "llvm/Option/ArgList.h"

using namespace llvm;
using namespace llvm::opt;

namespace redscale::tool {
namespace {

#define OPTTABLE_STR_TABLE_CODE
#define OPTTABLE_PREFIXES_TABLE_CODE
#include "options.inc"
#undef OPTTABLE_STR_TABLE_CODE
#undef OPTTABLE_PREFIXES_TABLE_CODE

constexpr OptTable::Info rows[] = {
#define OPTION(...) LLVM_CONSTRUCT_OPT_INFO(__VA_ARGS__),
#include "options.inc"
#undef OPTION
};

struct Table : GenericOptTable {
  Table() : GenericOptTable(OptionStrTable, OptionPrefixesTable, rows) {}
};

Error unknownOption(const Table &table, StringRef word, Subcommand subcommand) {
  std::string nearest;
  bool isClose = table.findNearest(word, nearest, Visibility(subcommand), /*MinimumLength=*/3) <= 2;
  return createStringError("unknown option '" + word + "'" +
                           (isClose ? "; did you mean '" + nearest + "'?" : ""));
}

} // namespace

Expected<CommandLine> CommandLine::parse(ArrayRef<const char *> arguments, Subcommand subcommand) {
  Table table;
  InputArgList words(arguments.begin(), arguments.end());
  CommandLine result;
  bool optionsEnded = false;
  for (unsigned index = 0; index < arguments.size();) {
    StringRef word = arguments[index];
    if (optionsEnded || !word.starts_with("-")) {
      result.operands.emplace_back(arguments[index++]);
      optionsEnded |= subcommand == ForRun;
    } else if (word == "--") {
      optionsEnded = true;
      ++index;
    } else {
      std::unique_ptr<Arg> argument = table.ParseOneArg(words, index, Visibility(subcommand));
      if (!argument)
        return createStringError("'" + word + "' needs a value");
      unsigned id = argument->getOption().getID();
      if (id == OPT_UNKNOWN || id == OPT_INPUT)
        return unknownOption(table, word, subcommand);
      result.options[id] = argument->getNumValues() ? argument->getValue() : "";
    }
  }
  return result;
}

Expected<double> CommandLine::seconds(OptionId id) const {
  constexpr double longest = 1e6;
  double result = 0;
  if (StringRef(value(id)).getAsDouble(result) || !(result > 0 && result <= longest))
    return badValue(*this, id, "a number of seconds above 0 and up to a million");
  return result;
}

bool CommandLine::wantsSimulator() const {
  return has(OPT_sim) || StringRef(std::getenv("REDSCALE_DEVICE")) == "sim";
}

Error badValue(const CommandLine &commandLine, OptionId id, const Twine &wanted) {
  return createStringError("'" + Table().getOptionPrefixedName(id) + "' takes " + wanted +
                           ", not '" + commandLine.value(id) + "'");
}

void printHelp(raw_ostream &out, Subcommand subcommand, const std::string &usage,
               const char *summary) {
  Table().printHelp(out, usage.c_str(), summary, /*ShowHidden=*/false, /*ShowAllAliases=*/false,
                    Visibility(subcommand));
}

} // namespace redscale::tool
