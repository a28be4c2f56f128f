// Validates the kernel metadata of a code object. The format is in LLVM's AMDGPU Backend guide,
// under "Code Object V3 Metadata".
#include "runtime/module/image_checks.h"

#include <llvm/BinaryFormat/AMDGPUMetadataVerifier.h>

namespace redscale {
namespace {

using llvm::Error;
using llvm::msgpack::DocNode;
using llvm::msgpack::MapDocNode;
using llvm::msgpack::Type;

/// The format itself nests 5 deep, and CUDA allows a kernel 32 KiB of parameters.
constexpr size_t deepestNesting = 16;
constexpr uint64_t maxArgumentBytes = 128 << 10;

Error corrupt(const llvm::Twine &how) {
  return llvm::createStringError("its kernel metadata is corrupt: " + how);
}

/// Checks the MessagePack encoding before anything else parses it. LLVM's Document aborts on a map
/// that is used as a key, and HIP cuts a string off at a zero byte.
Error checkEncoding(llvm::StringRef blob) {
  struct Container {
    bool isMap;
    uint64_t remaining;
  };
  llvm::SmallVector<Container> open = {{false, 1}};
  llvm::msgpack::Reader reader(blob);
  while (!open.empty()) {
    llvm::msgpack::Object object;
    if (!llvm::expectedToOptional(reader.read(object)).value_or(false))
      return corrupt("it is not MessagePack");
    bool isKey = open.back().isMap && open.back().remaining % 2 == 0;
    --open.back().remaining;
    bool isText = object.Kind == Type::String && !object.Raw.contains('\0');
    bool isMap = object.Kind == Type::Map, isContainer = isMap || object.Kind == Type::Array;
    if (!isText &&
        (isKey || !(isContainer || object.Kind == Type::UInt || object.Kind == Type::Boolean)))
      return corrupt("it has a value of the wrong type");
    if (isContainer)
      open.push_back({isMap, uint64_t(object.Length) * (isMap ? 2 : 1)});
    if (open.size() > deepestNesting + 1)
      return corrupt("it is nested more than " + llvm::Twine(deepestNesting) + " deep");
    while (!open.empty() && open.back().remaining == 0)
      open.pop_back();
  }
  return Error::success();
}

Error checkKernel(MapDocNode &kernel, const llvm::StringSet<> &descriptors) {
  llvm::StringRef name = kernel[".name"].getString();
  if (!descriptors.contains(kernel[".symbol"].getString()))
    return corrupt("the kernel '" + name + "' has no descriptor");
  uint64_t size = kernel[".kernarg_segment_size"].getUInt(), end = 0;
  uint64_t alignment = kernel[".kernarg_segment_align"].getUInt();
  if (size > maxArgumentBytes || !llvm::isPowerOf2_64(alignment) || alignment > maxArgumentBytes)
    return corrupt("the arguments of '" + name + "' have an impossible size or alignment");
  for (DocNode &argument : kernel[".args"].getArray(/*Convert=*/true)) {
    uint64_t offset = argument.getMap()[".offset"].getUInt();
    uint64_t length = argument.getMap()[".size"].getUInt();
    if (offset < end || offset > size || length > size - offset)
      return corrupt("an argument of '" + name + "' is out of place");
    end = offset + length;
  }
  return Error::success();
}

} // namespace

Error checkKernelMetadata(llvm::StringRef blob, const llvm::StringSet<> &descriptors,
                          llvm::msgpack::Document &document) {
  if (Error error = checkEncoding(blob))
    return error;
  if (!document.readFromBlob(blob, /*Multi=*/false) ||
      !llvm::AMDGPU::HSAMD::V3::MetadataVerifier(/*Strict=*/true).verify(document.getRoot()))
    return corrupt("an entry is absent, repeated or of the wrong type");
  MapDocNode &root = document.getRoot().getMap();
  llvm::msgpack::ArrayDocNode &version = root["amdhsa.version"].getArray();
  if (version[0].getUInt() != 1 || version[1].getUInt() > 2 || root.find("Kernels") != root.end())
    return corrupt("its version is not one of 1.0 to 1.2");
  llvm::StringSet<> names;
  for (DocNode &kernel : root["amdhsa.kernels"].getArray()) {
    if (!names.insert(kernel.getMap()[".name"].getString()).second)
      return corrupt("two kernels have one name");
    if (Error error = checkKernel(kernel.getMap(), descriptors))
      return error;
  }
  return Error::success();
}

} // namespace redscale
