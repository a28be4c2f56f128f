// Memory imported from another API, such as Vulkan. With AMD's driver, the opaque file descriptor
// of such memory is a dma-buf.
#pragma once

#include "runtime/memory/address_space.h"

namespace redscale {

class ExternalMemory
    : public HandleObject<ExternalMemory, CUexternalMemory, handles::Kind::ExternalMemory,
                          CUDA_ERROR_INVALID_VALUE> {
public:
  /// On success this takes ownership of `file`, and closes it.
  static Result<CUexternalMemory> import(Context &context, int type, int file, size_t size,
                                         unsigned flags);

  /// The runtime API's handle has the same value as the driver's, but another type.
  using HandleObject::find;
  static Found<ExternalMemory> find(cudaExternalMemory_t handle) {
    return find(reinterpret_cast<CUexternalMemory>(handle));
  }

  ExternalMemory(Ref<Context> owner, int file, size_t size)
      : owner(std::move(owner)), file(file), size(size) {}
  ~ExternalMemory();

  Status destroy();

  /// Maps a part of the memory. The buffer lasts until it is freed like any device memory.
  Result<Address> mapBuffer(size_t offset, size_t length, unsigned flags);

private:
  const Ref<Context> owner;
  const int file;
  const size_t size;
};

} // namespace redscale
