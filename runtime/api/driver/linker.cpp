// Linking at run time. The options of a single input are ignored, since they only steer a PTX
// compiler.
#include "generated/driver_bodies.h"

#include "runtime/module/linker.h"

namespace redscale::driver {

Status impl::cuLinkCreate(Context &current, unsigned int count, CUjit_option *keys, void **values,
                          CUlinkState &state) {
  return Linker::create(current.device, {keys, values, count}).storeIn(state);
}

Status impl::cuLinkAddData(Linker &linker, CUjitInputType type, void *data, size_t size,
                           const char *, unsigned int count, CUjit_option *keys, void **values) {
  if (Status status = JitOptions{keys, values, count}.check(); status.failed())
    return status;
  return linker.add(enumValue(type), {static_cast<const char *>(data), size});
}

Status impl::cuLinkAddFile(Linker &linker, CUjitInputType type, const char *path,
                           unsigned int count, CUjit_option *keys, void **values) {
  Result<std::string> bytes = readImageFile(path);
  if (bytes.failed())
    return bytes.status();
  return cuLinkAddData(linker, type, bytes->data(), bytes->size(), path, count, keys, values);
}

Status impl::cuLinkComplete(Linker &linker, void *&image, size_t *size) {
  Result<std::string_view> linked = linker.complete();
  if (linked.ok()) {
    image = const_cast<char *>(linked->data());
    setIfWanted(size, linked->size());
  }
  return linked.status();
}

Status impl::cuLinkDestroy(Linker &linker) { return linker.destroy(); }

} // namespace redscale::driver
