// PTX ISA, "cp.async". RDNA3 cannot copy to LDS in the background, so the copy is done at once.
#include "compiler/builtins/lanes.h"

template <unsigned size> static void copy(LDS void *to, const GLOBAL void *from, uint32_t read) {
  using Words = uint32_t __attribute__((ext_vector_type(size / 4), may_alias));
  if (read >= size) {
    *static_cast<LDS Words *>(to) = *static_cast<const GLOBAL Words *>(from);
    return;
  }
  *static_cast<LDS Words *>(to) = 0;
#pragma clang loop unroll(disable)
  for (unsigned byte = 0; byte < read; ++byte)
    static_cast<LDS char *>(to)[byte] = static_cast<const GLOBAL char *>(from)[byte];
}

extern "C" {
void __redscale_copy_4(LDS void *to, const GLOBAL void *from, uint32_t read) {
  copy<4>(to, from, read);
}
void __redscale_copy_8(LDS void *to, const GLOBAL void *from, uint32_t read) {
  copy<8>(to, from, read);
}
void __redscale_copy_16(LDS void *to, const GLOBAL void *from, uint32_t read) {
  copy<16>(to, from, read);
}
}
