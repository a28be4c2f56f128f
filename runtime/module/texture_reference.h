// Texture and surface references. One is a variable of its module, and holds a descriptor.
#pragma once

#include "runtime/array/texture_settings.h"
#include "runtime/module/module.h"

namespace redscale {

/// What the two kinds have in common.
class Reference {
public:
  struct State {
    TextureSettings settings;
    bool isBound = false;
    /// As the program gave them. They need not name a format yet.
    int format = CU_AD_FORMAT_FLOAT, channels = 1;
  };

  /// With no module, it only keeps its settings.
  Reference(std::weak_ptr<Module> module, Variable variable, bool isSurface);

  [[nodiscard]] State state() const;

  /// Kernels that were launched before keep the old state, since this waits for them. A failure
  /// changes nothing.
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

  /// A module's own reference is left alone: it goes with the module.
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
