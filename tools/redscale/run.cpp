// redscale run: turns options into the runtime's variables, and runs a program with them.
#include "tools/redscale/commands.h"
#include "tools/redscale/output.h"
#include "tools/redscale/process.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

#include <filesystem>

using namespace llvm;

namespace redscale::tool {
namespace {

struct Quantity {
  OptionId option;
  const char *variable;
  uint64_t least, most;
};

constexpr Quantity quantities[] = {
    {OPT_sms, "REDSCALE_SIM_SMS", 1, 192},
    {OPT_memory, "REDSCALE_SIM_MEMORY_MB", 64, 1 << 20},
    {OPT_devices, "REDSCALE_SIM_DEVICES", 1, 16},
};

void set(const char *variable, const std::string &value) {
  setenv(variable, value.c_str(), /*overwrite=*/true);
}

/// The size of the unit that `suffix` names, or 0 if it names none.
unsigned mebibytesIn(StringRef suffix) {
  std::string unit = suffix.lower();
  if (is_contained({"", "m", "mb", "mib"}, unit))
    return 1;
  return is_contained({"g", "gb", "gib"}, unit) ? 1024 : 0;
}

Error setQuantity(const CommandLine &commandLine, const Quantity &quantity) {
  std::string text = commandLine.value(quantity.option);
  StringRef suffix = text;
  bool isSize = quantity.option == OPT_memory;
  uint32_t number = 0;
  uint64_t value = suffix.consumeInteger(10, number) ? 0 : number;
  value *= isSize ? mebibytesIn(suffix) : suffix.empty();
  if (value < quantity.least || value > quantity.most)
    return badValue(commandLine, quantity.option,
                    Twine(quantity.least) + " to " + Twine(quantity.most) + (isSize ? " MiB" : ""));
  set(quantity.variable, std::to_string(value));
  return Error::success();
}

Error setUpSimulator(const CommandLine &commandLine) {
  for (OptionId option : {OPT_sim, OPT_sms, OPT_memory, OPT_devices, OPT_check, OPT_timeout})
    if (commandLine.has(option))
      set("REDSCALE_DEVICE", "sim");
  for (const Quantity &quantity : quantities)
    if (commandLine.has(quantity.option))
      if (Error error = setQuantity(commandLine, quantity))
        return error;
  if (commandLine.has(OPT_check))
    set("REDSCALE_SIM_CHECK", "1");
  if (commandLine.has(OPT_timeout)) {
    if (Error error = commandLine.seconds(OPT_timeout).takeError())
      return error;
    set("REDSCALE_SIM_TIMEOUT", commandLine.value(OPT_timeout));
  }
  return Error::success();
}

/// Creates or empties the file now, so that a bad name is reported before the program runs. Returns
/// an absolute path, since the program may change directory.
Expected<std::string> startFile(const std::string &path) {
  std::error_code problem;
  raw_fd_ostream file(path, problem);
  std::string absolute = problem ? "" : std::filesystem::absolute(path, problem).string();
  if (problem || path == "-")
    return createStringError("cannot write '" + path +
                             "': " + (problem ? problem.message() : "give the name of a file"));
  return absolute;
}

Error setUpRuntime(const CommandLine &commandLine) {
  if (commandLine.has(OPT_trace_file)) {
    Expected<std::string> path = startFile(commandLine.value(OPT_trace_file));
    if (!path)
      return path.takeError();
    set("REDSCALE_TRACE", *path);
  } else if (commandLine.has(OPT_trace)) {
    set("REDSCALE_TRACE", "1");
  }
  useOurLibraries();
  return Error::success();
}

/// Reads one JSON finding from each line. A truncated line, as a full disk leaves, counts as a
/// finding too.
Expected<json::Array> readFindings(const Twine &path) {
  auto file = MemoryBuffer::getFile(path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (!file)
    return createStringError("cannot read the simulator's findings in '" + path +
                             "': " + file.getError().message());
  json::Array findings;
  for (StringRef line : split((*file)->getBuffer(), '\n'))
    if (!line.empty())
      findings.push_back(
          expectedToOptional(json::parse(line))
              .value_or(json::Object{{"kind", "unreadable"}, {"message", jsonText(line)}}));
  return findings;
}

/// Repeats the findings. The simulator has already printed them, but a test runner hides the output
/// of a test that passes.
void summarize(const json::Array &findings) {
  constexpr size_t shown = 20;
  printError("the simulator reported " + counted(findings.size(), "error") + ":");
  for (size_t index = 0; index < std::min(findings.size(), shown); ++index) {
    const json::Object *finding = findings[index].getAsObject();
    if (!finding)
      continue;
    errs() << "  ";
    if (std::optional<StringRef> file = finding->getString("file"))
      errs() << *file << ':' << finding->getInteger("line").value_or(0) << ": ";
    errs() << finding->getString("kind").value_or("");
    if (std::optional<StringRef> kernel = finding->getString("kernel"))
      errs() << " in " << *kernel;
    errs() << ": " << finding->getString("message").value_or("").split('\n').first << '\n';
  }
  if (findings.size() > shown)
    errs() << "  and " << findings.size() - shown << " more\n";
}

Error report(const CommandLine &commandLine, ExitStatus exit, json::Array findings) {
  auto orNull = [](bool applies, int number) { return applies ? json::Value(number) : nullptr; };
  json::Value summary = json::Object{{"ok", exit.succeeded() && findings.empty()},
                                     {"exit_status", orNull(!exit.signal, exit.code)},
                                     {"signal", orNull(exit.signal, exit.signal)},
                                     {"findings", std::move(findings)}};
  if (commandLine.has(OPT_json))
    outs() << summary << '\n';
  if (!commandLine.has(OPT_json_file))
    return Error::success();
  std::string path = commandLine.value(OPT_json_file);
  std::error_code problem;
  raw_fd_ostream file(path, problem);
  if (problem)
    return createFileError(path, problem);
  file << summary << '\n';
  return finishWriting(file, "'" + path + "'");
}

Expected<int> supervise(const CommandLine &commandLine) {
  if (commandLine.has(OPT_json_file))
    if (Error error = startFile(commandLine.value(OPT_json_file)).takeError())
      return error;
  Expected<std::string> path = makeTemporaryFile("redscale-findings");
  if (!path)
    return path.takeError();
  set("REDSCALE_SIM_REPORT", *path);
  Expected<ExitStatus> exit = runInForeground(commandLine.operands);
  Expected<json::Array> findings = readFindings(*path);
  std::ignore = sys::fs::remove(*path);
  if (Error error = joinErrors(exit.takeError(), findings.takeError()))
    return error;

  bool fails = !findings->empty() && (commandLine.has(OPT_check) || commandLine.has(OPT_timeout));
  if (fails)
    summarize(*findings);
  if (Error error = report(commandLine, *exit, std::move(*findings)))
    return error;
  if (exit->signal)
    dieBySignal(exit->signal);
  return fails && exit->code == 0 ? failed : exit->code;
}

} // namespace

Expected<int> run(const CommandLine &commandLine) {
  if (commandLine.operands.empty())
    return createStringError("run needs a program");
  if (Error error = setUpSimulator(commandLine))
    return error;
  if (Error error = setUpRuntime(commandLine))
    return error;
  for (OptionId option : {OPT_check, OPT_timeout, OPT_json, OPT_json_file})
    if (commandLine.has(option))
      return supervise(commandLine);
  return execute(commandLine.operands);
}

} // namespace redscale::tool
