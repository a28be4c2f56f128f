// Surface loads and stores.
#include "compiler/builtins/fault.h"
#include "compiler/builtins/texel.h"

using namespace redscale::texture;

namespace {

/// Numbered as cudaSurfaceBoundaryMode.
enum Boundary : uint8_t { Zero, Clamp, Trap };

constexpr uint32_t illegalAddress = 700, misalignedAddress = 716;

struct Place {
  GLOBAL char *address;
  bool exists;
};

/// `at` is x in bytes, y, z and the layer, of which 16 bits count. One of the last two is 0.
INLINE Place locate(uint64_t object, unsigned size, unsigned boundary, Ints at) {
  const Descriptor &d = descriptorOf(object);
  if (at.x & (size - 1))
    fault(misalignedAddress);
  int slices = int(d.depth) * (d.geometry == Geometry::Cube ? 6 : 1);
  bool exists = true;
  auto fit = [&](int index, int last) {
    int fitted = boundary == Clamp ? clamp(index, 0, last) : index;
    exists &= fitted >= 0 && fitted <= last;
    return uint32_t(fitted);
  };
  uint32_t x = fit(at.x, int(d.width * d.format.elementSize - size) & -int(size));
  uint32_t y = fit(at.y, int(d.height) - 1), z = fit(at.z + (at.w & 0xffff), slices - 1);
  if (!exists && boundary == Trap)
    fault(illegalAddress);
  return {rowOf(d.levels[0], y, z) + x, exists};
}

/// PTX ISA, "sust": integers saturate, and floats become the format's.
INLINE uint32_t narrow(const Format &format, unsigned channel, uint32_t value) {
  if (format.bits == 32)
    return value;
  if (format.number == Number::Float)
    return __builtin_bit_cast(uint32_t, __builtin_amdgcn_cvt_pkrtz(asFloat(value), 0));
  int one = format.one(channel);
  if (format.number == Number::Integer)
    return format.isSigned ? clamp(int(value), -one - 1, one) : min(value, uint32_t(one));
  return format.quantize(channel, asFloat(value));
}

/// Numbered as compiler/ptx/lower_texture.cpp lists them.
enum Reduction : uint8_t { Add, Min, Max, And, Or };

template <class T> INLINE void reduce(GLOBAL char *address, unsigned operation, T value) {
  auto *cell = reinterpret_cast<GLOBAL T *>(address);
  constexpr int order = __ATOMIC_RELAXED, scope = __MEMORY_SCOPE_DEVICE;
  if (operation == Add)
    __scoped_atomic_fetch_add(cell, value, order, scope);
  else if (operation == Min)
    __scoped_atomic_fetch_min(cell, value, order, scope);
  else if (operation == Max)
    __scoped_atomic_fetch_max(cell, value, order, scope);
  else if (operation == And)
    __scoped_atomic_fetch_and(cell, value, order, scope);
  else
    __scoped_atomic_fetch_or(cell, value, order, scope);
}

} // namespace

extern "C" {

INLINE_ENTRY Words __redscale_surface_load(uint64_t object, unsigned size, unsigned boundary,
                                           Ints at) {
  auto [address, exists] = locate(object, size, boundary, at);
  return exists ? loadBytes(address, size) : 0;
}

INLINE_ENTRY void __redscale_surface_store(uint64_t object, unsigned size, unsigned boundary,
                                           Ints at, Words bytes) {
  if (auto [address, exists] = locate(object, size, boundary, at); exists)
    storeBytes(address, size, bytes);
}

/// sust.p: x counts elements.
void __redscale_surface_store_texel(uint64_t object, unsigned boundary, Ints at, Words components) {
  const Format format = descriptorOf(object).format;
  Words bytes = 0;
  for (unsigned channel = 0; channel < format.channels; ++channel) {
    unsigned position = channel * format.bits;
    bytes[position / 32] |=
        (narrow(format, channel, components[channel]) & ~0U >> (32 - format.bits)) << position % 32;
  }
  at.x = clamp(at.x, -1, 1 << 24) * format.elementSize;
  __redscale_surface_store(object, max<unsigned>(format.elementSize, 1), boundary, at, bytes);
}

/// sured. If `isFormatted`, x counts values and the surface's format says whether they are signed.
INLINE_ENTRY void __redscale_surface_reduce(uint64_t object, unsigned size, unsigned boundary,
                                            Ints at, unsigned operation, unsigned isFormatted,
                                            unsigned isSigned, uint64_t value) {
  if (isFormatted) {
    at.x = clamp(at.x, -1, 1 << 24) * int(size);
    isSigned = descriptorOf(object).format.isSigned;
  }
  auto [address, exists] = locate(object, size, boundary, at);
  if (exists && size == 4)
    isSigned ? reduce(address, operation, int32_t(value))
             : reduce(address, operation, uint32_t(value));
  else if (exists)
    isSigned ? reduce(address, operation, int64_t(value)) : reduce(address, operation, value);
}
}
