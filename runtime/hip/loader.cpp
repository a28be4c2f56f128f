#include "runtime/hip/loader.h"

#include "common/hip_library.h"
#include "common/temporary_directory.h"
#include "runtime/base/toolkit.h"
#include "runtime/hip/annotations.h"
#include "runtime/hip/completions.h"
#include "runtime/hip/faults.h"
#include "runtime/hip/library.h"
#include "runtime/hip/module_loading.h"

#include <clocale>
#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>
#include <filesystem>
#include <pthread.h>
#include <string>
#include <thread>
#include <unistd.h>
#include <vector>

namespace redscale::hip {
namespace {

using std::filesystem::path;

constexpr const char *simulatorHint = "Set REDSCALE_DEVICE=sim to run on the simulator.";

constexpr const char *supportedVersions = "Redscale needs HIP 6.3, 6.4 or 7.x";

bool isPresent(const path &file) { return access(file.c_str(), F_OK) == 0; }

bool isLoaded(const path &soname) {
  void *library = dlopen(soname.c_str(), RTLD_LAZY | RTLD_NOLOAD);
  if (library)
    dlclose(library);
  return library;
}

/// Opens the libraries in order, in one namespace, and returns the last.
void *openAll(Lmid_t space, const std::vector<path> &libraries, std::string &problem) {
  std::vector<void *> opened;
  for (const path &library : libraries) {
    void *handle = space == LM_ID_BASE ? dlopen(library.c_str(), RTLD_NOW | RTLD_LOCAL)
                                       : dlmopen(space, library.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (!handle) {
      problem = dlerror();
      for (void *earlier : opened)
        dlclose(earlier);
      return nullptr;
    }
    dlinfo(handle, RTLD_DI_LMID, &space);
    opened.push_back(handle);
  }
  return opened.back();
}

template <class Function> bool bind(void *library, const char *name, Function &slot) {
  slot = reinterpret_cast<Function>(dlsym(library, name));
  if (!slot)
    tellUser("this HIP lacks %s. %s.", name, supportedVersions);
  return slot;
}

bool adoptForeignLibc(void *library) {
  decltype(&setvbuf) setBuffer = nullptr;
  FILE **output = nullptr;
  if (!bind(library, "uselocale", state.foreignLibc.useLocale) ||
      !bind(library, "fflush", state.foreignLibc.flush) || !bind(library, "setvbuf", setBuffer) ||
      !bind(library, "stdout", output))
    return false;
  // HIP's threads will call our code, and our own C library does not know of them. Starting a
  // thread makes it stop assuming that the process is single-threaded.
  std::thread([] {}).join();
  static char buffer[1 << 20];
  state.foreignLibc.output = *output;
  state.hasForeignLibc = true;
  return setBuffer(state.foreignLibc.output, buffer, _IOFBF, sizeof buffer) == 0;
}

void *openHip(const path &hip, bool simulated, std::string &problem) {
  state.isShared = isLoaded(hip.filename());
  path home = privateDirectory();
  // HIP asks for its HSA runtime by soname, so it takes the simulator if that is already loaded.
  std::vector<path> libraries;
  if (simulated)
    libraries.push_back(home / "sim/libhsa-runtime64.so.1");
  libraries.push_back(hip);
  if (void *library = openAll(LM_ID_BASE, libraries, problem))
    return library;

  // conda-forge's HIP needs a newer libstdc++ than the one that a program may have loaded, if our
  // nvcc did not link it. Two copies cannot share a link namespace, so HIP gets a namespace of its
  // own.
  path newerCxx = home / "cxx/libstdc++.so.6";
  if (!isPresent(newerCxx))
    return nullptr;
  libraries.insert(libraries.begin(), newerCxx);
  void *library = openAll(LM_ID_NEWLM, libraries, problem);
  return library && adoptForeignLibc(library) ? library : nullptr;
}

void *openAnyHip(bool simulated) {
  std::vector<path> candidates = hipCandidates(privateDirectory());
  // A HIP of an unsupported major version is opened too, so that the error can name its version.
  if (candidates.front().is_relative())
    candidates.insert(candidates.end(),
                      {privateDirectory() / "rocm/lib/libamdhip64.so", "libamdhip64.so"});
  std::string problems;
  for (const path &candidate : candidates) {
    std::string problem;
    if (void *library = openHip(candidate, simulated, problem))
      return library;
    if (candidate.extension() != ".so")
      problems += (problems.empty() ? "" : "; ") + problem;
  }
  tellUser("cannot load HIP: %s. %s: link %s/rocm to such a ROCm.", problems.c_str(),
           supportedVersions, privateDirectory().c_str());
  return nullptr;
}

bool isSupported(void *library) {
  Error (*query)(int *) = nullptr;
  if (!bind(library, "hipRuntimeGetVersion", query))
    return false;
  // The query gives the version even if HIP finds no GPU. The last five digits are the build
  // number.
  int number = 0;
  api();
  query(&number);
  state.version = number / 100000;
  if (unsigned(state.version) >= oldestHip && unsigned(state.version) < firstUnknownHip)
    return true;
  tellUser("found HIP %d.%d, but %s: link %s/rocm to such a ROCm.", state.version / 100,
           state.version % 100, supportedVersions, privateDirectory().c_str());
  return false;
}

bool bindAll(void *library) {
  bool complete = true;
#define REDSCALE_BIND(name, ...) complete = complete && bind(library, #name, state.functions.name);
  REDSCALE_HIP_FUNCTIONS(REDSCALE_BIND)
  REDSCALE_HSA_FUNCTIONS(REDSCALE_BIND)
#undef REDSCALE_BIND
  return complete;
}

Status checkTemporaryDirectory() {
  std::error_code error = tryTemporaryDirectory();
  if (!error)
    return success;
  tellUser("HIP needs a temporary directory, and cannot write to %s: %s. Set TMPDIR.",
           temporaryDirectory().c_str(), error.message().c_str());
  return fail(CUDA_ERROR_OPERATING_SYSTEM, "the temporary directory is not writable");
}

} // namespace

Status load() {
  constexpr Status noDevice = fail(CUDA_ERROR_NO_DEVICE, "there is no GPU to run on");
  const char *setting = std::getenv("REDSCALE_DEVICE");
  std::string choice = setting && *setting ? setting : "gpu";
  bool simulated = choice == "sim";
  if (!simulated && choice != "gpu") {
    tellUser("REDSCALE_DEVICE is '%s', but must be 'sim' or 'gpu'", choice.c_str());
    return noDevice;
  }
  if (!simulated && !isPresent("/dev/kfd")) {
    tellUser("no AMD GPU was found (there is no /dev/kfd). %s", simulatorHint);
    return noDevice;
  }
  if (Status status = checkTemporaryDirectory(); status.failed())
    return status;

  void *library = openAnyHip(simulated);
  if (!library || !isSupported(library) || !bindAll(library) || !watchQueues(library) ||
      !watchCompletions(library) || !watchModuleLoading(library))
    return fail(CUDA_ERROR_SHARED_OBJECT_INIT_FAILED, "HIP could not be loaded");

  int count = 0;
  if (api().hipInit(0) || api().hipGetDeviceCount(&count) || count == 0) {
    tellUser("HIP found no usable AMD GPU. %s", simulated ? "" : simulatorHint);
    return noDevice;
  }
  if (Status status = watchMemoryFaults(); status.failed())
    return status;
  findChecker(library);

  // Registered after HIP's own exit handlers, so this one runs first.
  std::atexit([] {
    flushDeviceOutput();
    if (state.ended.exchange(CUDA_ERROR_DEINITIALIZED) == CUDA_SUCCESS)
      stopCompletions();
  });
  pthread_atfork(nullptr, nullptr, [] { state.ended = CUDA_ERROR_NOT_INITIALIZED; });
  return success;
}

} // namespace redscale::hip
