// Finding driver functions through the runtime API.
#include "generated/cudart_bodies.h"

namespace redscale::cudart {

// This calls into libcuda.so.1, so that the addresses returned are the ones that library exports.
extern "C" CUresult cuGetProcAddress_v2(const char *, void **, int, cuuint64_t,
                                        CUdriverProcAddressQueryResult *);

Status impl::cudaGetDriverEntryPointByVersion(const char *name, void *&address,
                                              unsigned int version, unsigned long long flags,
                                              cudaDriverEntryPointQueryResult *outcome,
                                              NullStream meaning) {
  if (flags == cudaEnableDefault && meaning == NullStream::PerThread)
    flags = cudaEnablePerThreadDefaultStream;
  CUdriverProcAddressQueryResult found{};
  int wanted = int(std::min<unsigned>(version, INT32_MAX));
  if (CUresult error = cuGetProcAddress_v2(name, &address, wanted, flags, &found))
    return fail(error, "the version is too new, or the flags are unknown");
  setIfWanted(outcome, found);
  return success;
}

Status impl::cudaGetDriverEntryPoint(const char *name, void *&address, unsigned long long flags,
                                     cudaDriverEntryPointQueryResult *outcome, NullStream meaning) {
  return cudaGetDriverEntryPointByVersion(name, address, libraryVersion, flags, outcome, meaning);
}

/// The headers call this for cudaGetDriverEntryPoint in a program that is compiled for a release
/// other than the default.
extern "C" cudaError_t __redscaleGetDriverEntryPoint(const char *name, void **address,
                                                     unsigned version, unsigned long long flags,
                                                     cudaDriverEntryPointQueryResult *outcome,
                                                     int perThread) {
  return enter("cudaGetDriverEntryPoint", [&] {
    return name && address ? impl::cudaGetDriverEntryPointByVersion(name, *address, version, flags,
                                                                    outcome, NullStream(perThread))
                           : invalidValue("the name or the result is null");
  });
}

} // namespace redscale::cudart
