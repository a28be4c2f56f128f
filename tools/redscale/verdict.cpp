#include "tools/redscale/verdict.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace redscale::tool {
namespace {

constexpr StringLiteral verdictLabel = "verdict: ";

Strings logOf(const Outcome &outcome) {
  constexpr size_t mostLines = 20, longestLine = 500;
  Strings lines;
  for (StringRef line : split(outcome.output, '\n'))
    if (!line.empty() && !line.starts_with(verdictLabel) && lines.size() < mostLines)
      lines.emplace_back(line.take_front(longestLine));
  return lines;
}

/// The verdict that the probe printed, in a line such as "verdict: wrong sum 3 is 5, not 4".
std::optional<Judgement> findReportedVerdict(const Outcome &outcome) {
  auto [word, detail] =
      StringRef(outcome.output).rsplit(verdictLabel).second.split('\n').first.split(' ');
  for (Verdict verdict : {Verdict::Passed, Verdict::Refused, Verdict::Wrong, Verdict::Crashed})
    if (word == verdictNames[int(verdict)])
      return Judgement{verdict, detail.str(), logOf(outcome)};
  return std::nullopt;
}

} // namespace

Judgement judgeCompiler(const Outcome &outcome) {
  if (outcome.timedOut || outcome.exit.signal)
    return {outcome.timedOut ? Verdict::TimedOut : Verdict::Crashed, "nvcc: " + outcome.ending(),
            logOf(outcome)};
  return {Verdict::Refused, "nvcc does not compile it", logOf(outcome)};
}

Judgement judgeProbe(const Outcome &outcome) {
  std::optional<Judgement> reported = findReportedVerdict(outcome);
  if (!reported)
    return {outcome.timedOut ? Verdict::TimedOut : Verdict::Crashed,
            outcome.ending() + ", with no result", logOf(outcome)};
  // A wrong result or a fault is what matters most, however the process then ends.
  if (outcome.succeeded() || reported->verdict == Verdict::Wrong ||
      reported->verdict == Verdict::Crashed)
    return *reported;
  return {outcome.timedOut ? Verdict::TimedOut : Verdict::CrashedAtExit,
          outcome.ending() + ", after it " +
              (reported->verdict == Verdict::Passed ? "passed" : "was refused"),
          reported->log};
}

} // namespace redscale::tool
