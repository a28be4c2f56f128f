// The device heap, and what the C++ ABI needs of a runtime.
#include "compiler/builtins/ockl.h"

extern "C" {

void *malloc(size_t size) {
  return reinterpret_cast<void *>(reinterpret_cast<uint64_t>(__ockl_dm_alloc(size)));
}

void free(void *pointer) { __ockl_dm_dealloc(reinterpret_cast<uint64_t>(pointer)); }

void __cxa_pure_virtual() { __builtin_trap(); }

void __cxa_deleted_virtual() { __builtin_trap(); }
}
