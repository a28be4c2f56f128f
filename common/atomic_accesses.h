// On RDNA an atomic load or store of LDS is the same instruction as a plain one. So that a race
// detector can tell them apart, a code object lists the atomic ones.
#pragma once

namespace redscale {

/// Each entry is a signed 32-bit distance from itself to an instruction.
constexpr char atomicAccessSection[] = ".redscale.atomics";

} // namespace redscale
