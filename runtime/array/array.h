// CUDA arrays and mipmapped arrays. An array is stored as pitched device memory: rows of elements,
// in slices.
#pragma once

#include "runtime/array/array_format.h"
#include "runtime/array/array_memory.h"
#include "runtime/memory/region.h"

namespace redscale {

/// Sizes are in texels, and 0 for an axis that is absent. `depth` counts faces and layers too.
struct ArrayShape {
  size_t width, height, depth;
  unsigned flags;
  ArrayFormat format;

  static Result<ArrayShape> of(const CUDA_ARRAY3D_DESCRIPTOR &description);

  [[nodiscard]] bool has(unsigned flag) const { return flags & flag; }
  [[nodiscard]] bool isVolume() const {
    return depth && !has(CUDA_ARRAY3D_LAYERED | CUDA_ARRAY3D_CUBEMAP);
  }
};

class Array : public HandleObject<Array, CUarray, handles::Kind::Array> {
public:
  static Result<CUarray> create(Context &context, Result<ArrayShape> shape);

  using HandleObject::find;
  static Found<Array> find(const cudaArray *handle) {
    return find(__builtin_bit_cast(CUarray, handle));
  }

  Array(Ref<ArrayMemory> memory, const ArrayShape &shape);

  /// Waits for the device, and frees the array. For a mipmap level or a video plane it does
  /// nothing, since those are freed with their parent.
  Status destroy();

  Result<CUarray> plane(unsigned index) const;

  /// Returns the memory of `box`, placed at byte `x` of row `y` of slice `z`.
  Result<Region> regionAt(size_t x, size_t y, size_t z, Extent box) const;
  [[nodiscard]] texture::Level layout() const;

  const Ref<ArrayMemory> memory;
  const ArrayShape shape;
  /// The rows of a compressed array are rows of blocks.
  const Extent extent;

private:
  friend class MipmappedArray;

  void publishAll(const Ref<Array> &self);
  Status unpublishAll();

  const size_t pitch;
  size_t offset = 0;
  bool isPart = false;
  std::vector<Ref<Array>> planes;
};

class MipmappedArray
    : public HandleObject<MipmappedArray, CUmipmappedArray, handles::Kind::MipmappedArray> {
public:
  /// `levels` is clamped to what the shape can have.
  static Result<CUmipmappedArray> create(Context &context, Result<ArrayShape> shape,
                                         unsigned levels);

  using HandleObject::find;
  static Found<MipmappedArray> find(const cudaMipmappedArray *handle) {
    return find(__builtin_bit_cast(CUmipmappedArray, handle));
  }

  MipmappedArray(Ref<ArrayMemory> memory, std::vector<Ref<Array>> levels)
      : memory(std::move(memory)), levels(std::move(levels)) {}

  /// Waits for the device, and frees all the levels.
  Status destroy();

  Result<CUarray> level(unsigned index) const;

  const Ref<ArrayMemory> memory;
  const std::vector<Ref<Array>> levels;
};

/// Finds the memory of an array or a mipmapped array. A bad handle gives INVALID_VALUE, which is
/// what the callers must return.
template <class Owner, class Handle> Found<ArrayMemory> memoryOf(Handle handle) {
  Found<Owner> found = Owner::find(handle);
  return found.ok() ? Found<ArrayMemory>((*found)->memory) : invalidValue("there is no such array");
}

} // namespace redscale
