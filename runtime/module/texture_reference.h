// Texture and surface references. A reference is a variable of its module that holds a descriptor.
#pragma once

#include "runtime/array/texture_settings.h"
#include "runtime/module/module.h"

namespace redscale {

/// The base of TextureReference and SurfaceReference.
class Reference {
public:
  struct State {
    TextureSettings settings;
    bool isBound = false;
    /// The format and the channel count as the program set them. They may not yet form a valid
    /// pair.
    int format = CU_AD_FORMAT_FLOAT, channels = 1;
  };

  /// A reference from cuTexRefCreate has no module, and only stores its settings.
  Reference(std::weak_ptr<Module> module, Variable variable, bool isSurface);

  [[nodiscard]] State state() const;

  /// Applies `edit` to the settings. It waits for earlier kernels first, so those see the old
  /// settings. A failure changes nothing.
  Status change(llvm::function_ref<Status(State &)> edit);

  [[nodiscard]] bool outlivedModule() const { return variable.address && module.expired(); }

protected:
  const std::weak_ptr<Module> module;
  const Variable variable;

private:
  mutable std::mutex mutex;
  State current;
  texture::Descriptor written{};
};

class TextureReference
    : public Reference,
      public HandleObject<TextureReference, CUtexref, handles::Kind::TextureReference> {
public:
  static Result<CUtexref> create(Context &context);
  static Result<CUtexref> in(Module &module, std::string_view name);

  TextureReference(std::weak_ptr<Module> module, Variable variable)
      : Reference(std::move(module), variable, false) {}

  /// Destroys a reference from create(). For a module's reference it does nothing, since that lasts
  /// as long as the module.
  Status destroy();

  using HandleObject::publish;
};

class SurfaceReference
    : public Reference,
      public HandleObject<SurfaceReference, CUsurfref, handles::Kind::SurfaceReference> {
public:
  static Result<CUsurfref> in(Module &module, std::string_view name);

  SurfaceReference(std::weak_ptr<Module> module, Variable variable)
      : Reference(std::move(module), variable, true) {}

  using HandleObject::publish;
};

} // namespace redscale
