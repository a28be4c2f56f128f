// redscale selftest: compiles each probe for this machine, and runs it in a process of its own.
#include "tools/redscale/commands.h"
#include "tools/redscale/machine.h"
#include "tools/redscale/output.h"
#include "tools/redscale/privacy.h"
#include "tools/redscale/tree.h"
#include "tools/redscale/verdict.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/Signals.h"

#include <cmath>

using namespace llvm;
namespace fs = std::filesystem;

namespace redscale::tool {
namespace {

constexpr int someRefused = 3;
constexpr double defaultSeconds = 60, secondsForNvcc = 600;

using Probes = std::vector<fs::path>;

fs::path probeDirectory() { return privateDirectory() / "probes"; }

std::string nameOf(const fs::path &probe) { return probe.stem(); }

Expected<Probes> selectProbes(const Strings &names) {
  Probes all, chosen;
  std::error_code error;
  for (fs::directory_iterator entry(probeDirectory(), error), end; entry != end;
       entry.increment(error))
    if (entry->path().extension() == ".cu")
      all.push_back(entry->path());
  if (all.empty())
    return createStringError("there are no probes in " + probeDirectory().string());
  sort(all);
  for (const std::string &name : names) {
    fs::path path =
        name.ends_with(".cu") ? fs::absolute(name, error) : probeDirectory() / (name + ".cu");
    if (!fs::is_regular_file(path, error))
      return createStringError("there is no probe '" + name + "'; the probes are " +
                               join(map_range(all, nameOf), " "));
    chosen.push_back(path);
  }
  return names.empty() ? all : chosen;
}

/// One line on a terminal that says what is being waited for.
class ProgressLine {
public:
  explicit ProgressLine(std::string subject) : subject(std::move(subject)) {}
  ~ProgressLine() { draw(""); }

  void show(StringRef activity, double seconds) {
    draw((subject + ": " + activity + ", " + Twine(int(seconds)) + " s").str());
  }

private:
  void draw(const std::string &text) {
    if (errs().is_displayed() && std::exchange(shown, text) != text)
      errs() << '\r' << text << "\033[K";
  }

  std::string subject, shown;
};

struct Result {
  std::string name;
  Judgement judgement;
  double seconds;
};

struct ProbeRunner {
  /// The path that each probe is compiled to.
  std::string program;
  bool hasGpuCode;
  double limit;

  Result test(const fs::path &probe, ProgressLine progress) const {
    Strings command = {toolkitRoot() / "bin/nvcc", "-std=c++17", "--extended-lambda", "-I",
                       probeDirectory(),           probe};
    if (hasGpuCode)
      command.emplace_back("-arch=native");
    append_range(command, Strings{"-lcuda", "-o", program});
    Outcome compiled = runIsolated(command, secondsForNvcc,
                                   [&](double seconds) { progress.show("compiling", seconds); });
    if (!compiled.succeeded())
      return {nameOf(probe), judgeCompiler(compiled), 0};
    Outcome ran =
        runIsolated({program}, limit, [&](double seconds) { progress.show("running", seconds); });
    return {nameOf(probe), judgeProbe(ran), ran.seconds};
  }
};

void redact(Judgement &judgement) {
  judgement.detail = withoutPersonalPaths(judgement.detail);
  for (std::string &line : judgement.log)
    line = withoutPersonalPaths(line);
}

void printHeading(const Machine &machine, bool isSimulated) {
  outs() << machine.versions() << '\n';
  if (isSimulated)
    outs() << "Device: the simulator\n";
  else if (machine.gpus.empty())
    outs() << "Device: none\n";
  else
    for (const InstalledGpu &gpu : machine.gpus)
      outs() << "Device: " << describe(gpu) << '\n';
  outs() << '\n';
}

void print(const Result &result) {
  const auto &[verdict, detail, log] = result.judgement;
  outs() << left_justify(verdictNames[int(verdict)], 17) << left_justify(result.name, 15)
         << format(" %5.1f s  ", result.seconds) << detail << '\n';
  if (verdict != Verdict::Passed)
    for (const std::string &line : log)
      outs() << "  | " << line << '\n';
  outs().flush();
}

size_t countOf(ArrayRef<Result> results, Verdict verdict) {
  return count_if(results, [&](const Result &each) { return each.judgement.verdict == verdict; });
}

void printTotals(ArrayRef<Result> results) {
  outs() << '\n' << counted(results.size(), "probe") << ':';
  ListSeparator separator(",");
  for (auto [verdict, name] : enumerate(verdictNames))
    if (size_t count = countOf(results, Verdict(verdict)))
      outs() << separator << ' ' << count << ' ' << name;
  outs() << '\n';
}

json::Object toJson(const Machine &machine, bool isSimulated, ArrayRef<Result> results) {
  json::Array probes;
  for (const auto &[name, judgement, seconds] : results)
    probes.push_back(json::Object{{"name", jsonText(name)},
                                  {"verdict", verdictNames[int(judgement.verdict)]},
                                  {"detail", jsonText(judgement.detail)},
                                  {"output", json::Array(map_range(judgement.log, jsonText))},
                                  {"milliseconds", std::lround(seconds * 1000)}});
  json::Object report = machine.toJson();
  report["device"] = isSimulated ? "sim" : "gpu";
  report["ok"] = countOf(results, Verdict::Passed) == results.size();
  report["probes"] = std::move(probes);
  return report;
}

Expected<int> runProbes(const CommandLine &commandLine, const Probes &probes, double limit) {
  Expected<std::string> program = makeTemporaryFile("redscale-probe");
  if (!program)
    return program.takeError();
  FileRemover remover(*program);
  sys::RemoveFileOnSignal(*program);

  bool isSimulated = commandLine.wantsSimulator(), wantsJson = commandLine.has(OPT_json);
  if (isSimulated)
    setenv("REDSCALE_DEVICE", "sim", /*overwrite=*/true);
  useOurLibraries();
  Machine machine = Machine::examine();
  ProbeRunner runner{*program, !isSimulated && !machine.gpus.empty(), limit};
  if (!wantsJson)
    printHeading(machine, isSimulated);
  std::vector<Result> results;
  for (const fs::path &probe : probes) {
    std::string position = utostr(results.size() + 1) + "/" + utostr(probes.size());
    results.push_back(runner.test(probe, ProgressLine("[" + position + "] " + nameOf(probe))));
    redact(results.back().judgement);
    if (!wantsJson)
      print(results.back());
  }
  if (wantsJson)
    printJson(toJson(machine, isSimulated, results));
  else
    printTotals(results);

  size_t refused = countOf(results, Verdict::Refused);
  if (countOf(results, Verdict::Passed) + refused < results.size())
    return failed;
  return refused ? someRefused : 0;
}

} // namespace

Expected<int> selftest(const CommandLine &commandLine) {
  Expected<double> limit =
      commandLine.has(OPT_timeout) ? commandLine.seconds(OPT_timeout) : defaultSeconds;
  if (!limit)
    return limit.takeError();
  Expected<Probes> probes = selectProbes(commandLine.operands);
  if (!probes)
    return probes.takeError();
  if (!commandLine.has(OPT_list_probes))
    return runProbes(commandLine, *probes, *limit);
  auto names = map_range(*probes, nameOf);
  if (commandLine.has(OPT_json))
    printJson(json::Array(map_range(names, jsonText)));
  else
    outs() << join(names, "\n") << '\n';
  return 0;
}

} // namespace redscale::tool
