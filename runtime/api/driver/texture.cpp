// Texture and surface objects.
#include "generated/driver_bodies.h"

#include "runtime/array/texture_object.h"
#include "runtime/device/texture_limits.h"

#include <functional>

namespace redscale::driver {

using textureObjects::Kind;

template <class Out, class Part>
static Status storePart(Result<TextureSettings> settings, Part part, Out &out) {
  if (settings.ok())
    out = std::invoke(part, *settings);
  return settings.status();
}

Status impl::cuDeviceGetTexture1DLinearMaxWidth(size_t &width, CUarray_format name,
                                                unsigned channels, Device &) {
  Result<ArrayFormat> format = ArrayFormat::find(enumValue(name), channels);
  if (format.ok())
    width = limits::linearTextureWidth(format->texel.elementSize);
  return format.status();
}

Status impl::cuTexObjectCreate(Context &context, CUtexObject &texture,
                               const CUDA_RESOURCE_DESC &resource, const CUDA_TEXTURE_DESC &sampler,
                               const CUDA_RESOURCE_VIEW_DESC *view) {
  TextureSettings settings;
  settings.resource = resource;
  settings.sampler = sampler;
  if (view)
    settings.view = *view;
  return textureObjects::create(context, settings).storeIn(texture);
}

Status impl::cuTexObjectDestroy(Context &context, CUtexObject texture) {
  return textureObjects::destroy(context, Kind::Texture, texture);
}

Status impl::cuTexObjectGetResourceDesc(Context &context, CUDA_RESOURCE_DESC &resource,
                                        CUtexObject texture) {
  return storePart(textureObjects::settingsOf(context, Kind::Texture, texture),
                   &TextureSettings::resource, resource);
}

Status impl::cuTexObjectGetTextureDesc(Context &context, CUDA_TEXTURE_DESC &sampler,
                                       CUtexObject texture) {
  return storePart(textureObjects::settingsOf(context, Kind::Texture, texture),
                   &TextureSettings::sampler, sampler);
}

Status impl::cuTexObjectGetResourceViewDesc(Context &context, CUDA_RESOURCE_VIEW_DESC &view,
                                            CUtexObject texture) {
  return storePart(textureObjects::settingsOf(context, Kind::Texture, texture),
                   &TextureSettings::viewOrZeros, view);
}

Status impl::cuSurfObjectCreate(Context &context, CUsurfObject &surface,
                                const CUDA_RESOURCE_DESC &resource) {
  return textureObjects::create(context, TextureSettings::ofSurface(resource)).storeIn(surface);
}

Status impl::cuSurfObjectDestroy(Context &context, CUsurfObject surface) {
  return textureObjects::destroy(context, Kind::Surface, surface);
}

Status impl::cuSurfObjectGetResourceDesc(Context &context, CUDA_RESOURCE_DESC &resource,
                                         CUsurfObject surface) {
  return storePart(textureObjects::settingsOf(context, Kind::Surface, surface),
                   &TextureSettings::resource, resource);
}

} // namespace redscale::driver
