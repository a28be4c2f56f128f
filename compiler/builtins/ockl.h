// The functions of AMD's ockl that the builtins use.
#pragma once

#include <stddef.h>
#include <stdint.h>

extern "C" {
uint64_t __ockl_fprintf_stdout_begin();
uint64_t __ockl_fprintf_stderr_begin();
uint64_t __ockl_fprintf_append_args(uint64_t message, uint32_t count, uint64_t, uint64_t, uint64_t,
                                    uint64_t, uint64_t, uint64_t, uint64_t, uint32_t isLast);
size_t __ockl_get_group_id(uint32_t axis);
size_t __ockl_get_local_id(uint32_t axis);
__attribute__((address_space(1))) void *__ockl_dm_alloc(uint64_t size);
void __ockl_dm_dealloc(uint64_t address);
}
