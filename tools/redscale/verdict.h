// Decides a probe's verdict from its output and how it ended. tools/probes/probe.h prints that
// output.
#pragma once

#include "tools/redscale/process.h"

namespace redscale::tool {

enum class Verdict { Passed, Refused, Wrong, TimedOut, Crashed, CrashedAtExit };

inline constexpr llvm::StringLiteral verdictNames[] = {"passed",    "refused", "wrong",
                                                       "timed-out", "crashed", "crashed-at-exit"};

struct Judgement {
  Verdict verdict;
  std::string detail;
  /// The lines of output other than the verdict.
  Strings log;
};

/// The verdict on a probe that nvcc failed to compile.
Judgement judgeCompiler(const Outcome &outcome);

Judgement judgeProbe(const Outcome &outcome);

} // namespace redscale::tool
