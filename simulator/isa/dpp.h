// RDNA3 ISA, "Data Parallel Processing (DPP)".
#pragma once

#include "simulator/isa/syntax.h"

namespace redscale::isa {

// Null if the instruction has no DPP modifier.
std::unique_ptr<Dpp> bindDpp(Syntax &syntax);

// Permutes `from` into `to`, and returns the lanes that may write their result.
U32 applyDpp(const Dpp &dpp, U32 exec, const Lanes &from, Lanes &to);

} // namespace redscale::isa
