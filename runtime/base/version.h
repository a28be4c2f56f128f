// The release of CUDA that the driver says it is.
#pragma once

namespace redscale {

/// The default release, since that is what a program that has not asked for another was built for.
/// REDSCALE_CUDA_API raises it, for those that load the driver by name.
int driverVersion();

} // namespace redscale
