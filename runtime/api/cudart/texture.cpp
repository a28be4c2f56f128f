// Texture and surface objects.
#include "generated/cudart_bodies.h"

#include "runtime/array/texture_object.h"
#include "runtime/device/texture_limits.h"

#include <cstring>

namespace redscale::cudart {
namespace {

using texture::Number;
using textureObjects::Kind;

/// The two APIs number these enums alike, and a C caller may have put any number in one.
template <class To, class From> void copyBytes(To &to, const From &from) {
  static_assert(sizeof to == sizeof from);
  std::memcpy(&to, &from, sizeof to);
}

Result<CUDA_RESOURCE_DESC> driverForm(const cudaResourceDesc &given) {
  CUDA_RESOURCE_DESC resource{};
  copyBytes(resource.resType, given.resType);
  int type = enumValue(given.resType);
  if (type == cudaResourceTypeArray) {
    copyBytes(resource.res.array, given.res.array);
    if (Status status = Array::find(given.res.array.array).status(); status.failed())
      return status;
  } else if (type == cudaResourceTypeMipmappedArray) {
    copyBytes(resource.res.mipmap, given.res.mipmap);
    if (Status status = MipmappedArray::find(given.res.mipmap.mipmap).status(); status.failed())
      return status;
  } else if (type == cudaResourceTypeLinear || type == cudaResourceTypePitch2D) {
    const auto &[line, area] = std::tie(given.res.linear, given.res.pitch2D);
    Result<ArrayFormat> format = ArrayFormat::find(line.desc);
    if (format.failed())
      return format.status();
    if (type == cudaResourceTypeLinear)
      resource.res.linear = {addressOf(line.devPtr), format->name, format->texel.channels,
                             line.sizeInBytes};
    else
      resource.res.pitch2D = {
          addressOf(area.devPtr), format->name, format->texel.channels, area.width, area.height,
          area.pitchInBytes};
  }
  return resource;
}

Status storeResource(Result<TextureSettings> settings, cudaResourceDesc &out) {
  if (settings.failed())
    return settings.status();
  const auto &[type, given, flags] = settings->resource;
  out = {};
  copyBytes(out.resType, type);
  auto channels = [&] { return settings->resourceFormat()->channelDescription(); };
  if (type == CU_RESOURCE_TYPE_ARRAY)
    copyBytes(out.res.array, given.array);
  else if (type == CU_RESOURCE_TYPE_MIPMAPPED_ARRAY)
    copyBytes(out.res.mipmap, given.mipmap);
  else if (type == CU_RESOURCE_TYPE_LINEAR)
    out.res.linear = {pointerTo(given.linear.devPtr), channels(), given.linear.sizeInBytes};
  else
    out.res.pitch2D = {pointerTo(given.pitch2D.devPtr), channels(), given.pitch2D.width,
                       given.pitch2D.height, given.pitch2D.pitchInBytes};
  return success;
}

template <class To, class From> To convertView(const From &from) {
  To to{};
  copyBytes(to.format, from.format);
  std::tie(to.width, to.height, to.depth) = std::tie(from.width, from.height, from.depth);
  std::tie(to.firstMipmapLevel, to.lastMipmapLevel) =
      std::tie(from.firstMipmapLevel, from.lastMipmapLevel);
  std::tie(to.firstLayer, to.lastLayer) = std::tie(from.firstLayer, from.lastLayer);
  return to;
}

/// Converts the members of a sampler that both APIs have. The callers handle what the driver keeps
/// in flags.
template <class To, class From> To convertSampler(const From &from) {
  To to{};
  copyBytes(to.addressMode, from.addressMode);
  copyBytes(to.filterMode, from.filterMode);
  copyBytes(to.mipmapFilterMode, from.mipmapFilterMode);
  copyBytes(to.borderColor, from.borderColor);
  to.maxAnisotropy = from.maxAnisotropy;
  to.mipmapLevelBias = from.mipmapLevelBias;
  to.minMipmapLevelClamp = from.minMipmapLevelClamp;
  to.maxMipmapLevelClamp = from.maxMipmapLevelClamp;
  return to;
}

constexpr std::pair<int cudaTextureDesc::*, unsigned> samplerSwitches[] = {
    {&cudaTextureDesc::sRGB, CU_TRSF_SRGB},
    {&cudaTextureDesc::normalizedCoords, CU_TRSF_NORMALIZED_COORDINATES},
    {&cudaTextureDesc::disableTrilinearOptimization, CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION},
    {&cudaTextureDesc::seamlessCubemap, CU_TRSF_SEAMLESS_CUBEMAP}};

/// RGB10A2 is normalized too, but the runtime API treats it as a float format.
bool isAlwaysNormalized(const ArrayFormat &format) {
  return format.texel.number == Number::Normalized &&
         format.texel.packing != texture::Packing::Rgb10A2;
}

Result<CUDA_TEXTURE_DESC> driverForm(const cudaTextureDesc &given, const ArrayFormat &format) {
  bool normalizes = enumValue(given.readMode) == cudaReadModeNormalizedFloat;
  bool givesIntegers =
      format.texel.number == Number::Integer && !(normalizes && format.hasTwoReadModes());
  if (givesIntegers && enumValue(given.filterMode) == cudaFilterModeLinear)
    return fail(cudaErrorInvalidFilterSetting, "integers cannot be filtered");
  if (!format.hasTwoReadModes() && normalizes != isAlwaysNormalized(format))
    return fail(cudaErrorInvalidNormSetting, "the format needs the other read mode");
  auto sampler = convertSampler<CUDA_TEXTURE_DESC>(given);
  sampler.flags = format.hasTwoReadModes() && !normalizes ? CU_TRSF_READ_AS_INTEGER : 0;
  for (auto [member, flag] : samplerSwitches)
    sampler.flags |= given.*member ? flag : 0;
  return sampler;
}

} // namespace

Status impl::cudaDeviceGetTexture1DLinearMaxWidth(size_t &width,
                                                  const cudaChannelFormatDesc &channels, Device &) {
  Result<ArrayFormat> format = ArrayFormat::find(channels);
  if (format.ok())
    width = limits::linearTextureWidth(format->texel.elementSize);
  return format.status();
}

Status impl::cudaCreateTextureObject(Context &context, cudaTextureObject_t &texture,
                                     const cudaResourceDesc &resource,
                                     const cudaTextureDesc *sampler,
                                     const cudaResourceViewDesc *view) {
  if (!sampler)
    return fail(cudaErrorInvalidResourceHandle, "the texture's description is null");
  TextureSettings settings;
  if (Status status = driverForm(resource).storeIn(settings.resource); status.failed())
    return status;
  if (view)
    settings.view = convertView<CUDA_RESOURCE_VIEW_DESC>(*view);
  // NVIDIA's runtime checks the modes against this format even where a view has another.
  Result<ArrayFormat> format = settings.resourceFormat();
  if (Status status =
          format.ok() ? driverForm(*sampler, *format).storeIn(settings.sampler) : format.status();
      status.failed())
    return status;
  return textureObjects::create(context, settings).storeIn(texture);
}

Status impl::cudaDestroyTextureObject(Context &context, cudaTextureObject_t texture) {
  return textureObjects::destroy(context, Kind::Texture, texture);
}

Status impl::cudaGetTextureObjectResourceDesc(Context &context, cudaResourceDesc &resource,
                                              cudaTextureObject_t texture) {
  return storeResource(textureObjects::settingsOf(context, Kind::Texture, texture), resource);
}

Status impl::cudaGetTextureObjectTextureDesc(Context &context, cudaTextureDesc &sampler,
                                             cudaTextureObject_t texture) {
  Result<TextureSettings> settings = textureObjects::settingsOf(context, Kind::Texture, texture);
  Result<ArrayFormat> format = settings.ok() ? settings->resourceFormat() : settings.status();
  if (format.failed())
    return format.status();
  unsigned flags = settings->sampler.flags;
  sampler = convertSampler<cudaTextureDesc>(settings->sampler);
  bool normalizes =
      format->hasTwoReadModes() ? !(flags & CU_TRSF_READ_AS_INTEGER) : isAlwaysNormalized(*format);
  sampler.readMode = normalizes ? cudaReadModeNormalizedFloat : cudaReadModeElementType;
  for (auto [member, flag] : samplerSwitches)
    sampler.*member = (flags & flag) != 0;
  return success;
}

Status impl::cudaGetTextureObjectResourceViewDesc(Context &context, cudaResourceViewDesc &view,
                                                  cudaTextureObject_t texture) {
  Result<TextureSettings> settings = textureObjects::settingsOf(context, Kind::Texture, texture);
  if (settings.ok())
    view = convertView<cudaResourceViewDesc>(settings->viewOrZeros());
  return settings.status();
}

Status impl::cudaCreateSurfaceObject(Context &context, cudaSurfaceObject_t &surface,
                                     const cudaResourceDesc &given) {
  Result<CUDA_RESOURCE_DESC> resource = driverForm(given);
  return resource.ok() ? textureObjects::create(context, TextureSettings::ofSurface(*resource))
                             .storeIn(surface)
                       : resource.status();
}

Status impl::cudaDestroySurfaceObject(Context &context, cudaSurfaceObject_t surface) {
  return textureObjects::destroy(context, Kind::Surface, surface);
}

Status impl::cudaGetSurfaceObjectResourceDesc(Context &context, cudaResourceDesc &resource,
                                              cudaSurfaceObject_t surface) {
  return storeResource(textureObjects::settingsOf(context, Kind::Surface, surface), resource);
}

} // namespace redscale::cudart
