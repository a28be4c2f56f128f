#pragma once

namespace redscale {

/// A code object may have a symbol with a kernel's name and this suffix. Its size is the part of
/// the kernel's static shared memory that Redscale uses for itself.
inline constexpr char reservedSharedSuffix[] = ".reserved_shared";

} // namespace redscale
