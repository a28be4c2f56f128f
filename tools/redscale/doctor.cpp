// redscale doctor: reports what the checkups find.
#include "tools/redscale/checkup.h"
#include "tools/redscale/commands.h"
#include "tools/redscale/output.h"
#include "tools/redscale/privacy.h"

#include "llvm/Support/Format.h"

using namespace llvm;

namespace redscale::tool {
namespace {

StringRef nameOf(Severity severity) {
  constexpr StringLiteral names[] = {"ok", "warning", "problem"};
  return names[int(severity)];
}

size_t countOf(const Findings &findings, Severity severity) {
  return std::ranges::count(findings, severity, &Finding::severity);
}

void printText(const Machine &machine, const Findings &findings) {
  constexpr unsigned statusWidth = 9, checkWidth = 18;
  outs() << machine.versions() << "\n\n";
  for (const Finding &finding : findings) {
    outs() << left_justify(nameOf(finding.severity), statusWidth)
           << left_justify(finding.check, checkWidth) << finding.message << '\n';
    if (!finding.fix.empty())
      outs().indent(statusWidth + checkWidth) << "fix: " << finding.fix << '\n';
  }
  outs() << '\n'
         << counted(countOf(findings, Severity::Problem), "problem") << ", "
         << counted(countOf(findings, Severity::Warning), "warning") << '\n';
}

json::Array toJson(const Findings &findings) {
  json::Array list;
  for (const Finding &finding : findings)
    list.push_back(json::Object{{"check", finding.check},
                                {"status", nameOf(finding.severity)},
                                {"message", jsonText(finding.message)},
                                {"fix", jsonTextOrNull(finding.fix)}});
  return list;
}

} // namespace

Expected<int> doctor(const CommandLine &commandLine) {
  if (!commandLine.operands.empty())
    return createStringError("doctor takes only options, not '" + commandLine.operands[0] + "'");
  Machine machine = Machine::examine();
  Findings findings = checkDevices(machine, commandLine.wantsSimulator());
  append_range(findings, checkToolchain());
  for (Finding &finding : findings) {
    finding.message = withoutPersonalPaths(finding.message);
    finding.fix = withoutPersonalPaths(finding.fix);
  }

  bool isHealthy = countOf(findings, Severity::Problem) == 0;
  if (commandLine.has(OPT_json)) {
    json::Object report = machine.toJson();
    report["ok"] = isHealthy;
    report["checks"] = toJson(findings);
    printJson(std::move(report));
  } else {
    printText(machine, findings);
  }
  return isHealthy ? 0 : failed;
}

} // namespace redscale::tool
