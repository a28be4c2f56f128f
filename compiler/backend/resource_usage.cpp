// Reads each kernel's resource usage from the code object's metadata: AMDGPU Backend User Guide,
// "Code Object V3 Metadata".
#include "common/targets.h"
#include "compiler/backend/backend.h"
#include "compiler/support/error.h"

#include "llvm/BinaryFormat/MsgPackDocument.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Object/ELF.h"

using namespace llvm;

namespace redscale::backend {

constexpr std::pair<StringLiteral, StringLiteral> resources[] = {
    {".vgpr_count", "vector registers"},
    {".sgpr_count", "scalar registers"},
    {".vgpr_spill_count", "spilled"},
    {".group_segment_fixed_size", "bytes of shared memory"},
    {".private_segment_fixed_size", "bytes of stack"},
    {".kernarg_segment_size", "bytes of arguments"},
};

static Expected<StringRef> findMetadata(StringRef codeObject) {
  auto file = object::ELF64LEFile::create(codeObject);
  if (!file)
    return file.takeError();
  auto sections = file->sections();
  if (!sections)
    return sections.takeError();
  StringRef metadata;
  for (const auto &section : *sections) {
    if (section.sh_type != ELF::SHT_NOTE)
      continue;
    Error error = Error::success();
    for (const auto &note : file->notes(section, error))
      if (note.getType() == ELF::NT_AMDGPU_METADATA)
        metadata = note.getDescAsStringRef(section.sh_addralign);
    if (error)
      return error;
  }
  return metadata;
}

Error reportResourceUsage(StringRef codeObject, const Target &target, DiagnosticLog &log) {
  Expected<StringRef> metadata = findMetadata(codeObject);
  if (!metadata)
    return metadata.takeError();
  msgpack::Document document;
  if (!document.readFromBlob(*metadata, /*Multi=*/false))
    return fail("the code object has no readable metadata");
  for (msgpack::DocNode &node :
       document.getRoot().getMap()["amdhsa.kernels"].getArray(/*Convert=*/true)) {
    msgpack::MapDocNode kernel = node.getMap();
    std::string message;
    raw_string_ostream stream(message);
    stream << demangle(kernel[".name"].getString()) << " on " << target.name;
    const char *separator = ": ";
    for (auto [key, unit] : resources)
      stream << std::exchange(separator, ", ") << kernel[key].toString() << ' ' << unit;
    log.report(Severity::Info, message);
  }
  return Error::success();
}

} // namespace redscale::backend
