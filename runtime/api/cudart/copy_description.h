// Converts the runtime API's descriptions of a copy to the driver API's CUDA_MEMCPY3D, and back.
#pragma once

#include "runtime/memory/region.h"

namespace redscale::cudart {

inline constexpr Status badDirection =
    fail(cudaErrorInvalidMemcpyDirection, "the copy's kind is wrong");

/// Each `kind` is a cudaMemcpyKind as the program passed it: see enumValue().
Result<CUDA_MEMCPY3D> describeCopy(void *to, const void *from, size_t size, int kind);
Result<CUDA_MEMCPY3D> describeCopy(const cudaMemcpy3DParms &parameters);
Result<CUDA_MEMCPY3D> describeCopyToSymbol(const void *symbol, const void *from, size_t size,
                                           size_t offset, int kind);
Result<CUDA_MEMCPY3D> describeCopyFromSymbol(void *to, const void *symbol, size_t size,
                                             size_t offset, int kind);

Result<cudaMemcpy3DParms> parametersOf(const CUDA_MEMCPY3D &description);

} // namespace redscale::cudart
