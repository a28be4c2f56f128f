// Texture and surface references.
#include "generated/driver_bodies.h"

#include "runtime/device/texture_limits.h"
#include "runtime/module/texture_reference.h"

#include <algorithm>
#include <cstring>

namespace redscale::driver {
namespace {

using State = Reference::State;

constexpr Status noSuchAxis = invalidValue("the axis must be 0, 1 or 2");
constexpr Status boundOtherwise = invalidValue("the reference is not bound to memory of this kind");

Status changeSampler(TextureReference &texture,
                     llvm::function_ref<void(CUDA_TEXTURE_DESC &)> edit) {
  return texture.change([&](State &state) {
    edit(state.settings.sampler);
    return success;
  });
}

/// Copies an enum that may hold any number.
template <class Enum> void copyNumber(Enum &to, const Enum &from) {
  std::memcpy(&to, &from, sizeof to);
}

CUDA_TEXTURE_DESC samplerOf(const TextureReference &texture) {
  return texture.state().settings.sampler;
}

Status bind(Reference &reference, const CUDA_RESOURCE_DESC &resource, bool takesFormat) {
  return reference.change([&](State &state) {
    TextureSettings alone;
    alone.resource = resource;
    alone.sampler.flags = CU_TRSF_SRGB;
    if (Status status = alone.describe().status(); status.failed())
      return status;
    if (takesFormat) {
      ArrayFormat format = *alone.resourceFormat();
      state.format = format.name;
      state.channels = format.texel.channels;
    }
    state.settings.resource = resource;
    state.isBound = true;
    return success;
  });
}

Status bindArray(Reference &reference, const CUDA_RESOURCE_DESC &resource, unsigned flags) {
  return flags & ~CU_TRSA_OVERRIDE_FORMAT ? invalidValue("unknown flags")
                                          : bind(reference, resource, flags);
}

CUDA_RESOURCE_DESC resourceOf(const Array &array) {
  CUDA_RESOURCE_DESC resource{CU_RESOURCE_TYPE_ARRAY, {}, 0};
  resource.res.array.hArray = array.handle();
  return resource;
}

Result<CUDA_RESOURCE_DESC> boundTo(const Reference &reference,
                                   std::initializer_list<CUresourcetype> types) {
  State state = reference.state();
  if (!state.isBound || !std::ranges::count(types, state.settings.resource.resType))
    return boundOtherwise;
  return state.settings.resource;
}

Status storeArray(const Reference &reference, CUarray &array) {
  Result<CUDA_RESOURCE_DESC> resource = boundTo(reference, {CU_RESOURCE_TYPE_ARRAY});
  if (resource.ok())
    array = resource->res.array.hArray;
  return resource.status();
}

} // namespace

Status impl::cuModuleGetTexRef(CUtexref &texture, Module &module, const char *name) {
  return TextureReference::in(module, name).storeIn(texture);
}

Status impl::cuModuleGetSurfRef(CUsurfref &surface, Module &module, const char *name) {
  return SurfaceReference::in(module, name).storeIn(surface);
}

Status impl::cuTexRefCreate(Context &context, CUtexref &texture) {
  return TextureReference::create(context).storeIn(texture);
}

Status impl::cuTexRefDestroy(TextureReference &texture) { return texture.destroy(); }

// Kernels see every bound reference of their module without this call. So, as in NVIDIA's driver,
// it only checks that the reference is bound.
Status impl::cuParamSetTexRef(Function &, int, TextureReference &texture) {
  return texture.state().isBound ? success : invalidValue("the reference is not bound");
}

Status impl::cuTexRefSetArray(TextureReference &texture, Array &array, unsigned flags) {
  return bindArray(texture, resourceOf(array), flags);
}

Status impl::cuTexRefSetMipmappedArray(TextureReference &texture, MipmappedArray &mipmap,
                                       unsigned flags) {
  CUDA_RESOURCE_DESC resource{CU_RESOURCE_TYPE_MIPMAPPED_ARRAY, {}, 0};
  resource.res.mipmap.hMipmappedArray = mipmap.handle();
  return bindArray(texture, resource, flags);
}

Status impl::cuTexRefSetAddress(size_t *offset, TextureReference &texture, CUdeviceptr start,
                                size_t size) {
  size_t slack = start % limits::textureAlignment;
  if (slack && !offset)
    return invalidValue("the address is not aligned, and there is nowhere to store its offset");
  State now = texture.state();
  Result<ArrayFormat> format = ArrayFormat::find(now.format, now.channels);
  if (format.failed())
    return format.status();
  CUDA_RESOURCE_DESC resource{CU_RESOURCE_TYPE_LINEAR, {}, 0};
  resource.res.linear = {start - slack, format->name, format->texel.channels,
                         std::max(size, size + slack)};
  // A null address unbinds.
  Status status = start ? bind(texture, resource, false) : texture.change([&](State &state) {
    state.settings.resource = resource;
    return success;
  });
  if (status.ok())
    setIfWanted(offset, slack);
  return status;
}

Status impl::cuTexRefSetAddress2D(TextureReference &texture, const CUDA_ARRAY_DESCRIPTOR &shape,
                                  CUdeviceptr start, size_t pitch) {
  CUDA_RESOURCE_DESC resource{CU_RESOURCE_TYPE_PITCH2D, {}, 0};
  resource.res.pitch2D = {start, {}, shape.NumChannels, shape.Width, shape.Height, pitch};
  copyNumber(resource.res.pitch2D.format, shape.Format);
  return bind(texture, resource, true);
}

Status impl::cuTexRefSetFormat(TextureReference &texture, CUarray_format format, int channels) {
  if (ArrayFormat::find(enumValue(format), channels).failed() && channels != 1 && channels != 2 &&
      channels != 4)
    return invalidValue("a texture has 1, 2 or 4 channels");
  return texture.change([&](State &state) {
    state.format = enumValue(format);
    state.channels = channels;
    return success;
  });
}

Status impl::cuTexRefSetAddressMode(TextureReference &texture, int axis, CUaddress_mode mode) {
  if (unsigned(axis) > 2)
    return noSuchAxis;
  return changeSampler(texture, [&](auto &sampler) {
    sampler.addressMode[axis] = CUaddress_mode(enumValue(mode) & 3);
  });
}

Status impl::cuTexRefSetFilterMode(TextureReference &texture, CUfilter_mode mode) {
  return changeSampler(texture, [&](auto &sampler) { copyNumber(sampler.filterMode, mode); });
}

Status impl::cuTexRefSetMipmapFilterMode(TextureReference &texture, CUfilter_mode mode) {
  if (unsigned(enumValue(mode)) > CU_TR_FILTER_MODE_LINEAR)
    return invalidValue("there is no such filter mode");
  return changeSampler(texture, [&](auto &sampler) { sampler.mipmapFilterMode = mode; });
}

Status impl::cuTexRefSetMipmapLevelBias(TextureReference &texture, float bias) {
  return changeSampler(texture, [&](auto &sampler) { sampler.mipmapLevelBias = bias; });
}

Status impl::cuTexRefSetMipmapLevelClamp(TextureReference &texture, float lowest, float highest) {
  return changeSampler(texture, [&](auto &sampler) {
    sampler.minMipmapLevelClamp = lowest;
    sampler.maxMipmapLevelClamp = highest;
  });
}

Status impl::cuTexRefSetMaxAnisotropy(TextureReference &texture, unsigned ratio) {
  return changeSampler(texture, [&](auto &sampler) { sampler.maxAnisotropy = ratio; });
}

Status impl::cuTexRefSetBorderColor(TextureReference &texture, float *color) {
  return changeSampler(texture, [&](auto &sampler) { std::copy_n(color, 4, sampler.borderColor); });
}

Status impl::cuTexRefSetFlags(TextureReference &texture, unsigned flags) {
  if (flags & ~samplerFlags)
    return invalidValue("unknown flags");
  return changeSampler(texture, [&](auto &sampler) { sampler.flags = flags; });
}

Status impl::cuTexRefGetAddress(CUdeviceptr &start, TextureReference &texture) {
  Result<CUDA_RESOURCE_DESC> resource =
      boundTo(texture, {CU_RESOURCE_TYPE_LINEAR, CU_RESOURCE_TYPE_PITCH2D});
  if (resource.ok())
    start = resource->res.linear.devPtr;
  return resource.status();
}

Status impl::cuTexRefGetArray(CUarray &array, TextureReference &texture) {
  return storeArray(texture, array);
}

Status impl::cuTexRefGetMipmappedArray(CUmipmappedArray &mipmap, TextureReference &texture) {
  Result<CUDA_RESOURCE_DESC> resource = boundTo(texture, {CU_RESOURCE_TYPE_MIPMAPPED_ARRAY});
  if (resource.ok())
    mipmap = resource->res.mipmap.hMipmappedArray;
  return resource.status();
}

Status impl::cuTexRefGetAddressMode(CUaddress_mode &mode, TextureReference &texture, int axis) {
  if (unsigned(axis) > 2)
    return noSuchAxis;
  mode = samplerOf(texture).addressMode[axis];
  return success;
}

Status impl::cuTexRefGetFilterMode(CUfilter_mode &mode, TextureReference &texture) {
  copyNumber(mode, samplerOf(texture).filterMode);
  return success;
}

Status impl::cuTexRefGetFormat(CUarray_format *format, int *channels, TextureReference &texture) {
  State state = texture.state();
  setIfWanted(format, state.format);
  setIfWanted(channels, state.channels);
  return success;
}

Status impl::cuTexRefGetMipmapFilterMode(CUfilter_mode &mode, TextureReference &texture) {
  mode = samplerOf(texture).mipmapFilterMode;
  return success;
}

Status impl::cuTexRefGetMipmapLevelBias(float &bias, TextureReference &texture) {
  bias = samplerOf(texture).mipmapLevelBias;
  return success;
}

Status impl::cuTexRefGetMipmapLevelClamp(float &lowest, float &highest, TextureReference &texture) {
  CUDA_TEXTURE_DESC sampler = samplerOf(texture);
  lowest = sampler.minMipmapLevelClamp;
  highest = sampler.maxMipmapLevelClamp;
  return success;
}

Status impl::cuTexRefGetMaxAnisotropy(int &ratio, TextureReference &texture) {
  ratio = int(samplerOf(texture).maxAnisotropy);
  return success;
}

Status impl::cuTexRefGetBorderColor(float *color, TextureReference &texture) {
  std::copy_n(samplerOf(texture).borderColor, 4, color);
  return success;
}

Status impl::cuTexRefGetFlags(unsigned &flags, TextureReference &texture) {
  flags = samplerOf(texture).flags;
  return success;
}

Status impl::cuSurfRefSetArray(SurfaceReference &surface, Array &array, unsigned flags) {
  if (flags || !array.shape.has(CUDA_ARRAY3D_SURFACE_LDST))
    return invalidValue("the flags are not 0, or the array was not made for surfaces");
  return bind(surface, resourceOf(array), true);
}

Status impl::cuSurfRefGetArray(CUarray &array, SurfaceReference &surface) {
  return storeArray(surface, array);
}

} // namespace redscale::driver
