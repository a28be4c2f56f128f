// The CUDA release that the driver API reports as its version.
#pragma once

namespace redscale {

/// Returns the default release, which programs are built for unless they ask for another.
/// REDSCALE_CUDA_API can raise it, for programs that load the driver by name and check its version.
int driverVersion();

} // namespace redscale
