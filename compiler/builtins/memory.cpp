// The device heap, and what the C++ ABI needs of a runtime.
#include "compiler/builtins/ockl.h"

extern "C" {

void *malloc(size_t size) {
  return reinterpret_cast<void *>(reinterpret_cast<uint64_t>(__ockl_dm_alloc(size)));
}

void free(void *pointer) { __ockl_dm_dealloc(reinterpret_cast<uint64_t>(pointer)); }

// ockl aligns a block to its size if that is a power of two, up to a page.
void *__nv_aligned_device_malloc(size_t size, size_t alignment) {
  constexpr size_t page = 4096;
  size_t rounded = alignment | !alignment;
  while (rounded < size && rounded < page)
    rounded *= 2;
  void *memory = malloc(size > rounded ? size : rounded);
  if ((reinterpret_cast<size_t>(memory) & (alignment - 1)) == 0)
    return memory;
  free(memory);
  return nullptr;
}

// NVIDIA's compiler knows this name, and CUTLASS declares it for itself.
uint32_t __nvvm_get_smem_pointer(void *pointer) {
  return __builtin_bit_cast(uint32_t, (__attribute__((address_space(3))) void *)pointer);
}

void __cxa_pure_virtual() { __builtin_trap(); }

void __cxa_deleted_virtual() { __builtin_trap(); }
}
