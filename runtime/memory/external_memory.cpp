// HIP's copies go wrong in a buffer that is mapped at an offset, and it cannot tell two buffers at
// one address apart. So each buffer is a mapping of its own, of the whole memory.
#include "runtime/memory/external_memory.h"

#include "runtime/context/context.h"
#include "runtime/device/device.h"
#include "runtime/hip/library.h"
#include "runtime/memory/memory.h"

#include <fcntl.h>
#include <unistd.h>

namespace redscale {
namespace {

/// NVIDIA's driver gives this error for a file descriptor of the wrong kind.
constexpr Status notMemory = fail(CUDA_ERROR_UNKNOWN, "the file descriptor is not a GPU's memory");

Result<hip::ExternalMemory> importIntoHip(Device &device, int file, size_t size) {
  hip::ExternalDescription description{};
  description.type = CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD;
  description.handle.fd = file;
  description.size = size;
  hip::ExternalMemory memory = nullptr;
  if (Status status = device.select(); status.failed())
    return status;
  if (hip::api().hipImportExternalMemory(&memory, &description))
    return notMemory;
  return memory;
}

} // namespace

Result<CUexternalMemory> ExternalMemory::import(Context &context, int type, int file, size_t size,
                                                unsigned flags) {
  if (type < CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD ||
      type > CU_EXTERNAL_MEMORY_HANDLE_TYPE_NVSCIBUF || !size ||
      flags > CUDA_EXTERNAL_MEMORY_DEDICATED)
    return invalidValue("the size is 0, or the handle type or the flags are unknown");
  if (type != CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD)
    return fail(CUDA_ERROR_NOT_SUPPORTED, "the handle type is not one of this platform");
  size = std::min(size, sizeOfDmaBuf(file));
  Result<hip::ExternalMemory> trial = size ? importIntoHip(context.device, file, size) : notMemory;
  if (trial.failed())
    return trial.status();
  hip::release(hip::api().hipDestroyExternalMemory(*trial));

  int copy = fcntl(file, F_DUPFD_CLOEXEC, 0);
  if (copy < 0)
    return fail(CUDA_ERROR_OPERATING_SYSTEM, "the process has no file descriptor to spare");
  close(file);
  auto memory = std::make_shared<ExternalMemory>(context.owner().shared_from_this(), copy, size);
  publish(memory);
  memory->owner->own(memory->number);
  return memory->handle();
}

ExternalMemory::~ExternalMemory() { close(file); }

Status ExternalMemory::destroy() {
  owner->disown(number);
  return unpublish();
}

Result<Address> ExternalMemory::mapBuffer(size_t offset, size_t length, unsigned flags) {
  if (flags || !length || offset > size || length > size - offset)
    return invalidValue("the flags must be 0, and the buffer within the memory");
  Result<hip::ExternalMemory> memory = importIntoHip(owner->device, file, size);
  if (memory.failed())
    return memory.status();
  hip::BufferDescription whole{};
  whole.size = size;
  void *start = nullptr;
  Status status = hip::check(hip::api().hipExternalMemoryGetMappedBuffer(&start, *memory, &whole));
  hip::release(hip::api().hipDestroyExternalMemory(*memory));
  if (status.failed())
    return status;
  Allocation buffer(Allocation::Kind::External, addressOf(start) + offset, length, owner->device,
                    owner.get());
  buffer.block = {addressOf(start), size};
  if (!addressSpace::add(buffer))
    return fail(CUDA_ERROR_ALREADY_MAPPED, "the buffer overlaps one that is mapped");
  return buffer.base;
}

} // namespace redscale
