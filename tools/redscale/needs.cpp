#include "tools/redscale/needs.h"
#include "tools/redscale/tree.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace redscale::tool {
namespace {

using catalog::Status;

/// A library of NVIDIA's that we do not have.
struct AbsentLibrary {
  /// Its sonames and its functions start with these.
  StringLiteral stem, prefix, reason;
};

constexpr AbsentLibrary absentLibraries[] = {
    {"libcublas", "cublas", "Redscale has no cuBLAS"},
    {"libcudnn", "cudnn", "Redscale has no cuDNN"},
    {"libcufft", "cufft", "Redscale has no cuFFT"},
    {"libcufile", "cuFile", "Redscale has no cuFile"},
    {"libcupti", "cupti", "Redscale has no CUPTI"},
    {"libcurand", "curand", "Redscale has no cuRAND"},
    {"libcusolver", "cusolver", "Redscale has no cuSOLVER"},
    {"libcusparse", "cusparse", "Redscale has no cuSPARSE"},
    {"libcutensor", "cutensor", "Redscale has no cuTENSOR"},
    {"libnccl", "nccl", "Redscale has no NCCL"},
    {"libnpp", "npp", "Redscale has no NPP"},
    {"libnpp", "nppi", "Redscale has no NPP"},
    {"libnpp", "npps", "Redscale has no NPP"},
    {"libnvJitLink", "__nvJitLink", "Redscale has no nvJitLink"},
    {"libnvJitLink", "nvJitLink", "Redscale has no nvJitLink"},
    {"libnvToolsExt", "nvtx", "Redscale has NVTX only as the headers in nvtx3/"},
    {"libnvcuvid", "cuvid", "Redscale has no NVDEC"},
    {"libnvfatbin", "nvFatbin", "Redscale has no nvFatbin"},
    {"libnvjpeg", "nvjpeg", "Redscale has no nvJPEG"},
    {"libnvptxcompiler", "nvPTX", "Redscale has no compiler for PTX text"},
    {"libnvrtc", "nvrtc", "Redscale has no NVRTC"},
    {"libnvvm", "nvvm", "Redscale has no libNVVM"},
};

constexpr StringLiteral runtimeStem = "libcudart.so.";

/// Whether a capital letter follows the prefix: "cudaMalloc" has the prefix "cuda", and
/// "cudamalloc" does not.
bool hasPrefix(StringRef symbol, StringRef prefix) {
  return symbol.consume_front(prefix) && !symbol.empty() && isUpper(symbol.front());
}

/// The first release with a soname such as libcudart.so.13.
int firstReleaseOf(StringRef soname) {
  uint8_t major = 0;
  return soname.consume_front(runtimeStem) && !soname.consumeInteger(10, major) ? major * 1000
                                                                                : catalog::undated;
}

Need missing(StringRef function, int since, StringRef reason) {
  return {function.str(), since, {Status::Missing, "", reason}, {}};
}

/// Nothing if the symbol is not CUDA's.
std::optional<Need> classify(const Import &import) {
  StringRef name = import.symbol;
  for (const AbsentLibrary &library : absentLibraries)
    if (hasPrefix(name, library.prefix)) {
      const catalog::Function *function = catalog::findFunction(name);
      return missing(function ? function->name : name, catalog::undated, library.reason);
    }
  if (!hasPrefix(name, "cu") && !hasPrefix(name, "cuda") && !hasPrefix(name, "nvml"))
    return std::nullopt;
  int major = firstReleaseOf(import.version) / 1000;
  if (const catalog::Symbol *symbol =
          catalog::findSymbol(name, major ? std::optional(major) : std::nullopt))
    return Need{symbol->function.name.str(), symbol->since, symbol->support, {}};
  if (const catalog::Function *function = catalog::findFunction(name))
    return missing(function->name, function->since,
                   major ? "that major release of the runtime lacks the symbol" : "");
  return missing(name, catalog::undated,
                 "the manifest does not know it; if it is your own, check it together with the "
                 "file that defines it");
}

std::optional<Need> classifyLibrary(StringRef soname) {
  for (const AbsentLibrary &library : absentLibraries)
    if (soname.starts_with(library.stem))
      return missing("", catalog::undated, library.reason);
  if (!soname.starts_with(runtimeStem))
    return std::nullopt;
  if (std::error_code error; !exists(toolkitRoot() / "lib64" / soname.str(), error))
    return missing("", firstReleaseOf(soname), "Redscale has no runtime of that major release");
  return Need{"", firstReleaseOf(soname), {Status::Implemented, "", ""}, {}};
}

bool looksUpFunctions(const Import &import) {
  return import.symbol.starts_with("cuGetProcAddress") ||
         import.symbol.starts_with("cudaGetDriverEntryPoint");
}

void record(std::map<std::string, Need> &needs, const std::string &name, std::optional<Need> need,
            const Unit &user) {
  if (!need)
    return;
  // If files need different versions of one name, keep the least supported, and then the newest.
  Need &known = needs.try_emplace(name, *need).first->second;
  if (std::pair(need->support.status, need->since) > std::pair(known.support.status, known.since)) {
    known.support = need->support;
    known.since = need->since;
  }
  known.users.insert(user.name);
}

} // namespace

Needs::Needs(const Linkage &linkage) {
  auto isGiven = [&](StringRef soname) {
    return any_of(linkage.units,
                  [&](const Unit &unit) { return sys::path::filename(unit.name) == soname; });
  };
  for (const Unit &unit : linkage.units) {
    for (const Import &import : unit.imports)
      if (!linkage.definitions.contains(import.symbol))
        record(functions, import.symbol, classify(import), unit);
    for (const std::string &soname : unit.libraries)
      if (!isGiven(soname))
        record(libraries, soname, classifyLibrary(soname), unit);
    if (unit.hasNvidiaCode)
      notes.push_back(unit.name + " has device code for NVIDIA's GPUs, and must be compiled again");
    if (any_of(unit.imports, looksUpFunctions))
      notes.push_back(unit.name + " looks up functions as it runs, and those are not checked");
  }
}

} // namespace redscale::tool
