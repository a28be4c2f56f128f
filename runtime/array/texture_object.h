// Texture and surface objects. An object's handle is the address of its descriptor, in its
// context's device memory.
#pragma once

#include "runtime/array/texture_settings.h"

namespace redscale::textureObjects {

enum class Kind : bool { Texture, Surface };

/// Neither this nor destroy() waits for the device.
Result<CUtexObject> create(Context &context, const TextureSettings &settings);

Result<TextureSettings> settingsOf(Context &context, Kind kind, CUtexObject object);

/// As in NVIDIA's driver, it is no error if there is no such object.
Status destroy(Context &context, Kind kind, CUtexObject object);

/// Rewrites the descriptors of the objects that use `memory`, after that has been mapped or
/// unmapped.
Status refresh(const ArrayMemory &memory);

} // namespace redscale::textureObjects
