// A code object describes each __managed__ variable in a constant of its own, so that a runtime
// that loads it without its host code can make the storage. The constant holds a 64-bit size and
// then, unless it is all zeros, the initial value.
#pragma once

namespace redscale {

/// The constant's name is the variable's name and this suffix. It cannot be ".managed", which HIP
/// uses for its own managed variables.
inline constexpr char managedDescriptionSuffix[] = ".storage";

} // namespace redscale
