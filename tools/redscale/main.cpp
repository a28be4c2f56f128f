// The `redscale` command: finds the subcommand, and answers --help for all of them.
#include "tools/redscale/commands.h"

#include <algorithm>
#include <iostream>
#include <vector>

namespace redscale::tool {
namespace {

struct Command {
  std::string_view name, arguments, summary;
  int (*run)(Arguments);
};

constexpr Command commands[] = {
    {"env", "[TARGET | native]",
     "Prints the shell settings that make a toolkit root the CUDA toolkit:\n"
     "    eval \"$(redscale env gfx1100)\"",
     env},
};

void describe(std::ostream &out, const Command &command) {
  out << "redscale " << command.name << ' ' << command.arguments << "\n  " << command.summary
      << '\n';
}

bool asksForHelp(std::string_view argument) { return argument == "--help" || argument == "-h"; }

int run(Arguments arguments) {
  std::string_view name = arguments.empty() ? "" : arguments.front();
  const auto *command = std::ranges::find(commands, name, &Command::name);
  if (command == std::end(commands)) {
    bool help = asksForHelp(name);
    if (!help && !name.empty())
      std::cerr << "redscale: there is no command '" << name << "'\n";
    for (const Command &each : commands)
      describe(help ? std::cout : std::cerr, each);
    return help ? 0 : misused;
  }
  if (std::ranges::none_of(arguments, asksForHelp))
    return command->run(arguments.subspan(1));
  describe(std::cout, *command);
  return 0;
}

} // namespace
} // namespace redscale::tool

// NOLINTNEXTLINE(bugprone-exception-escape): only running out of memory throws.
int main(int argc, char **argv) {
  return redscale::tool::run(std::vector<std::string_view>(argv + 1, argv + argc));
}
