#include "runtime/array/texture_object.h"

#include "runtime/device/device.h"
#include "runtime/memory/memory.h"

#include <map>

namespace redscale::textureObjects {
namespace {

constexpr size_t slotsPerBlock = 256;

/// One context's texture and surface objects, and the slots for their descriptors. The slots are
/// allocated in blocks, which are freed with the context's other memory.
class Table {
public:
  explicit Table(Ref<Context> owner) : owner(std::move(owner)) {}

  Result<Address> takeSlot() {
    if (Status status = free.empty() ? recycle() : success; status.failed())
      return status;
    if (free.empty()) {
      Result<Address> block =
          allocateForRuntime(*owner, slotsPerBlock * sizeof(texture::Descriptor));
      if (block.failed())
        return block;
      for (size_t slot = slotsPerBlock; slot--;)
        free.push_back(*block + slot * sizeof(texture::Descriptor));
    }
    Address slot = free.back();
    free.pop_back();
    return slot;
  }

  auto find(Kind kind, CUtexObject object) {
    auto found = objects.find(object);
    return found != objects.end() && found->second.isSurface == (kind == Kind::Surface)
               ? found
               : objects.end();
  }

  const Ref<Context> owner;
  std::mutex mutex;
  std::map<Address, TextureSettings> objects;
  /// The slots of destroyed objects. Programs destroy an object right after a launch that uses it,
  /// so a slot is reused only once the context's earlier work has finished.
  std::vector<Address> destroyed;

private:
  Status recycle() {
    if (waiting.empty() && !destroyed.empty()) {
      if (Status status = owner->allWork().storeIn(users); status.failed())
        return status;
      waiting.swap(destroyed);
    }
    if (users.isFinished())
      free.swap(waiting);
    return success;
  }

  std::vector<Address> free, waiting;
  /// The work that may still read the waiting slots.
  Markers users;
};

Ref<Table> tableOf(Context &context) {
  static std::mutex mutex;
  static auto &tables = *new std::map<uint64_t, Ref<Table>>;
  std::lock_guard lock(mutex);
  std::erase_if(tables, [](const auto &entry) { return entry.second->owner->isClosed(); });
  Context &owner = context.owner();
  return tables.try_emplace(owner.id, std::make_shared<Table>(owner.shared_from_this()))
      .first->second;
}

} // namespace

Result<CUtexObject> create(Context &context, const TextureSettings &settings) {
  Result<texture::Descriptor> descriptor = settings.describe();
  if (Status status = descriptor.ok() ? checkGpuUsable() : descriptor.status(); status.failed())
    return status;
  if (Ref<ArrayMemory> memory = settings.arrayMemory();
      memory && memory->isDeferred && memory->owner.get() != &context.owner())
    return invalidValue("the array's mapping is deferred, and it belongs to another context");
  Ref<Table> table = tableOf(context);
  std::lock_guard lock(table->mutex);
  Result<Address> slot = table->takeSlot();
  if (slot.failed())
    return slot.status();
  if (Status status = writeDescriptor(*slot, *descriptor); status.failed()) {
    table->destroyed.push_back(*slot);
    return status;
  }
  table->objects.emplace(*slot, settings);
  return CUtexObject(*slot);
}

Result<TextureSettings> settingsOf(Context &context, Kind kind, CUtexObject object) {
  Ref<Table> table = tableOf(context);
  std::lock_guard lock(table->mutex);
  auto found = table->find(kind, object);
  if (found == table->objects.end())
    return invalidValue("the context has no such object");
  return found->second;
}

Status destroy(Context &context, Kind kind, CUtexObject object) {
  Ref<Table> table = tableOf(context);
  std::lock_guard lock(table->mutex);
  if (auto found = table->find(kind, object); found != table->objects.end()) {
    table->destroyed.push_back(object);
    table->objects.erase(found);
  }
  return success;
}

Status refresh(const ArrayMemory &memory) {
  Ref<Table> table = tableOf(*memory.owner);
  std::lock_guard lock(table->mutex);
  for (const auto &[slot, settings] : table->objects) {
    if (settings.arrayMemory().get() != &memory)
      continue;
    Result<texture::Descriptor> descriptor = settings.describe();
    if (Status status = descriptor.ok() ? writeDescriptor(slot, *descriptor) : descriptor.status();
        status.failed())
      return status;
  }
  return success;
}

} // namespace redscale::textureObjects
