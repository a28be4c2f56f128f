// Finding a function by its name and the version of its ABI.
#include "generated/driver_bodies.h"

#include "generated/api_levels.h"

#include <algorithm>

namespace redscale::driver {
namespace {

CUresult newestDriverVersion(int *version) {
  setIfWanted(version, newestApiVersion);
  return version ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

} // namespace

Status impl::cuGetProcAddress(const char *name, void *&address, int version, cuuint64_t flags,
                              CUdriverProcAddressQueryResult *outcome) {
  if (version > newestApiVersion)
    return invalidValue("the version is newer than this driver");
  if (flags & ~cuuint64_t(CU_GET_PROC_ADDRESS_LEGACY_STREAM |
                          CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM))
    return invalidValue("unknown flags");
  auto revisions =
      std::ranges::equal_range(entryPoints(), std::string_view(name), {}, &EntryPoint::name);
  // A function that has no per-thread variant is the same for both default streams.
  bool perThread = (flags & CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM) &&
                   std::ranges::any_of(revisions, &EntryPoint::perThread);
  address = nullptr;
  for (const EntryPoint &revision : revisions)
    if (revision.since <= version && revision.perThread == perThread)
      address = revision.address;
  // The exported cuDriverGetVersion reports the default release, which would be too old for this
  // caller.
  if (version > defaultApiVersion && std::string_view(name) == "cuDriverGetVersion")
    address = reinterpret_cast<void *>(&newestDriverVersion);
  setIfWanted(outcome, address             ? CU_GET_PROC_ADDRESS_SUCCESS
                       : revisions.empty() ? CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND
                                           : CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT);
  return success;
}

Status impl::cuGetProcAddress(const char *name, void *&address, int version, cuuint64_t flags) {
  void *found = nullptr;
  if (Status status = cuGetProcAddress(name, found, version, flags, nullptr); status.failed())
    return status;
  if (!found)
    return fail(CUDA_ERROR_NOT_FOUND, "that version has no such function");
  address = found;
  return success;
}

} // namespace redscale::driver
