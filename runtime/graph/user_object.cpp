#include "runtime/graph/user_object.h"

#include "runtime/graph/lock.h"

namespace redscale {
namespace {

constexpr Status noCount = invalidValue("the count of references must not be 0");
constexpr Status gone = invalidValue("the user object has been destroyed");

} // namespace

struct UserObject::Resource {
  Resource(UserObject &object, void *data, CUhostFn destructor)
      : object(object), data(data), destructor(destructor) {}
  Resource(const Resource &) = delete;
  ~Resource() {
    (void)object.unpublish();
    GraphLock::callOutside(destructor, data);
  }

  /// The handle table keeps the object alive until the destructor above removes its handle.
  UserObject &object;
  void *const data;
  const CUhostFn destructor;
};

Result<CUuserObject> UserObject::create(void *data, CUhostFn destructor, unsigned count,
                                        unsigned flags) {
  if (!count || flags != CU_USER_OBJECT_NO_DESTRUCTOR_SYNC)
    return count ? invalidValue("the flags must ask for no destructor synchronisation") : noCount;
  auto object = std::make_shared<UserObject>();
  publish(object);
  object->resource = object->held = std::make_shared<Resource>(*object, data, destructor);
  object->references = count;
  return object->handle();
}

Status UserObject::retain(unsigned count) {
  if (!count)
    return noCount;
  std::lock_guard lock(mutex);
  held = resource.lock();
  references += count;
  return held ? success : gone;
}

Status UserObject::release(unsigned count) {
  Ref<Resource> last;
  std::lock_guard lock(mutex);
  if (!count || count > references)
    return count ? invalidValue("the program does not have that many references") : noCount;
  references -= count;
  if (!references)
    last.swap(held);
  return success;
}

Status UserObjectReferences::retain(UserObject &object, unsigned count, unsigned flags) {
  if (!count || flags & ~CU_GRAPH_USER_OBJECT_MOVE)
    return count ? invalidValue("unknown flags") : noCount;
  Ref<UserObject::Resource> resource = object.resource.lock();
  if (!resource)
    return gone;
  if (Status status = flags ? object.release(count) : success; status.failed())
    return status;
  auto &[kept, total] = held[object.handle()];
  kept = resource;
  total += count;
  return success;
}

Status UserObjectReferences::release(UserObject &object, unsigned count) {
  if (!count)
    return noCount;
  if (auto found = held.find(object.handle()); found != held.end()) {
    uint64_t &total = found->second.second;
    total -= std::min<uint64_t>(total, count);
    if (!total)
      held.erase(found);
  }
  return success;
}

} // namespace redscale
