// What the end of a probe's process means. tools/probes/probe.h is the other side.
#pragma once

#include "tools/redscale/process.h"

namespace redscale::tool {

enum class Verdict { Passed, Refused, Wrong, TimedOut, Crashed, CrashedAtExit };

inline constexpr llvm::StringLiteral verdictNames[] = {"passed",    "refused", "wrong",
                                                       "timed-out", "crashed", "crashed-at-exit"};

struct Judgement {
  Verdict verdict;
  std::string detail;
  /// What else it printed.
  Strings log;
};

/// For an nvcc that did not succeed.
Judgement judgeCompiler(const Outcome &outcome);

Judgement judgeProbe(const Outcome &outcome);

} // namespace redscale::tool
