// The `redscale` command: finds the subcommand, and answers --help for all of them.
#include "tools/redscale/commands.h"
#include "tools/redscale/machine.h"
#include "tools/redscale/output.h"
#include "tools/redscale/process.h"

using namespace llvm;

namespace redscale::tool {
namespace {

struct Command {
  StringLiteral name, operands;
  Subcommand subcommand;
  Expected<int> (*run)(const CommandLine &);
  const char *summary, *statuses;

  std::string usage() const { return ("redscale " + name + " " + operands).str(); }
};

constexpr Command commands[] = {
    {"run", "[OPTION...] PROGRAM [ARGUMENT...]", ForRun, run,
     "Runs a program on the GPU or the simulator. An option of the simulator selects it.",
     "  the program's status, or its signal\n"
     "  1    the program succeeded, but --check or --timeout found something\n"
     "  2    bad usage\n"
     "  126  the program cannot be run\n"
     "  127  the program was not found\n"},
    {"doctor", "[OPTION...]", ForDoctor, doctor,
     "Checks that this machine can compile and run programs, and says how to fix it.",
     "  0  no problem, though there may be warnings\n"
     "  1  a problem\n"
     "  2  bad usage\n"},
    {"selftest", "[OPTION...] [PROBE | FILE.cu]...", ForSelftest, selftest,
     "Compiles and runs probes that compare the GPU's results with the CPU's.",
     "  0  every probe passed\n"
     "  1  a probe was wrong, timed out or crashed\n"
     "  2  bad usage, or no temporary directory\n"
     "  3  a probe was refused, and the rest passed\n"},
    {"features", "[OPTION...] [FUNCTION | FEATURE]...", ForFeatures, features,
     "Shows the CUDA version and what holds it there, or the status of functions.",
     "  0  every function that was asked about is implemented\n"
     "  1  one is waived or missing\n"
     "  2  bad usage, or a name that is not in the manifest\n"},
    {"check", "[OPTION...] FILE...", ForCheck, check,
     "Lists the waived and absent CUDA functions that objects, libraries or programs import.",
     "  0  every import is implemented\n"
     "  1  an import is waived or absent\n"
     "  2  bad usage, or a file that cannot be read\n"},
    {"env", "[TARGET | native] [OPTION...]", ForEnv, env,
     "Prints the shell settings that make a toolkit root the CUDA toolkit:\n"
     "    eval \"$(redscale env gfx1100)\"",
     "  0  the settings were printed\n"
     "  1  there is no such root, or no supported GPU for `native`\n"
     "  2  bad usage\n"},
};

void listCommands(raw_ostream &out) {
  for (const Command &command : commands)
    out << command.usage() << "\n  " << command.summary << '\n';
  out << "\n`redscale COMMAND --help` gives a command's options and exit statuses.\n";
}

Expected<int> dispatch(ArrayRef<const char *> arguments) {
  StringRef name = arguments.empty() ? "" : arguments.front();
  if (name == "--help" || name == "-h") {
    listCommands(outs());
    return 0;
  }
  if (name == "--version") {
    outs() << "Redscale " REDSCALE_VERSION "\n";
    return 0;
  }
  if (name == childSubcommand)
    return startAsChild(arguments.drop_front());
  if (name == hipVersionSubcommand)
    printHipVersion();
  const Command *command =
      find_if(commands, [&](const Command &each) { return each.name == name; });
  if (command == std::end(commands)) {
    if (!name.empty())
      printError("there is no command '" + name + "'");
    listCommands(errs());
    return badUsage;
  }

  Expected<CommandLine> commandLine =
      CommandLine::parse(arguments.drop_front(), command->subcommand);
  if (!commandLine)
    return commandLine.takeError();
  if (!commandLine->has(OPT_help))
    return command->run(*commandLine);
  printHelp(outs(), command->subcommand, command->usage(), command->summary);
  outs() << "\nEXIT STATUS:\n" << command->statuses;
  return 0;
}

} // namespace
} // namespace redscale::tool

int main(int argc, const char **argv) {
  using namespace redscale::tool;
  Expected<int> status = dispatch(ArrayRef(argv, argc).drop_front());
  if (Error error = joinErrors(status.takeError(), finishWriting(outs(), "standard output"))) {
    printError(toString(std::move(error)));
    return badUsage;
  }
  return *status;
}
