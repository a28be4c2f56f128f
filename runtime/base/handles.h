// The handle table, which maps the handles that programs hold to the runtime's objects. A handle
// encodes a slot's index, a kind and a generation, and is never an address. So a null, stale or
// foreign handle is recognised without being dereferenced.
#pragma once

#include "runtime/base/handle_slot.h"
#include "runtime/base/status.h"

#include <cstdint>
#include <memory>

namespace redscale {

/// The result of a lookup that gives a counted reference, and of one that pins the object for a
/// call.
template <class T> using Found = Result<Ref<T>>;
template <class T> using Held = Result<Pinned<T>>;

namespace handles {

enum class Kind : uint8_t {
  Context = 1,
  GreenContext,
  ResourceDescriptor,
  Stream,
  Event,
  Module,
  Function,
  PhysicalMemory,
  MemoryPool,
  ExternalMemory,
  Array,
  MipmappedArray,
  TextureReference,
  SurfaceReference,
  Graph,
  GraphNode,
  GraphExec,
  UserObject,
  Library,
  Kernel,
  LinkState,
  /// A legacy or per-thread stream. Handles of this kind are never given to a program.
  DefaultStream,
};

/// The kind that a handle's bits name, whether or not it is live. For parameters that accept two
/// kinds.
inline Kind kindOf(uint64_t handle) {
  return Kind((handle & ((1U << indexShift) - 1)) >> kindShift);
}

uint64_t add(Kind kind, Ref<void> object);

/// Looks a handle up, locking only its slot. `invalid` is the error to give if it is not live.
Found<void> find(Kind kind, uint64_t handle, CUresult invalid);

/// Returns the error for a handle that has no object.
[[gnu::cold]] Status whyNotLive(Kind kind, uint64_t handle, CUresult invalid);

/// Like find(), but takes no lock.
template <class T>
[[gnu::always_inline]] inline Held<T> pin(Kind kind, uint64_t handle, CUresult invalid) {
  if (kindOf(handle) == kind)
    if (Pinned<T> pinned(handle); pinned) [[likely]]
      return pinned;
  return whyNotLive(kind, handle, invalid);
}

/// Gives a handle another object. If `object` is null, lookups report a destroyed context.
void replace(uint64_t handle, Ref<void> object);

/// Removes a stream's object but keeps its handle, whose lookups then give STREAM_DETACHED.
void detach(uint64_t handle);

/// Removes a handle and its object. Returns false if the handle had already been removed.
bool remove(uint64_t handle, RemovalReason reason);

} // namespace handles

/// The base class of every object that programs refer to by a `Handle`. publish() gives the object
/// its handle, and the table then owns the object until unpublish().
template <class T, class Handle, handles::Kind kind, CUresult invalid = CUDA_ERROR_INVALID_HANDLE>
class HandleObject {
public:
  HandleObject(const HandleObject &) = delete;
  HandleObject &operator=(const HandleObject &) = delete;

  static Found<T> find(Handle handle) {
    Found<void> found = handles::find(kind, __builtin_bit_cast(uint64_t, handle), invalid);
    if (found.failed())
      return found.status();
    return std::static_pointer_cast<T>(std::move(*found));
  }

  [[gnu::always_inline]] static Held<T> pin(Handle handle) {
    return handles::pin<T>(kind, __builtin_bit_cast(uint64_t, handle), invalid);
  }

  [[nodiscard]] Handle handle() const { return __builtin_bit_cast(Handle, number); }

protected:
  static Handle publish(const Ref<T> &object) {
    object->number = handles::add(kind, object);
    return object->handle();
  }

  /// Removes the object's handle. Fails if another thread has already done so.
  Status unpublish(handles::RemovalReason reason = handles::RemovalReason::Destroyed) {
    return handles::remove(number, reason) ? success : fail(invalid, "it is already destroyed");
  }

  uint64_t number = 0;

private:
  friend T;
  HandleObject() = default;
  ~HandleObject() = default;
};

template <class T, class Handle> Found<T> findUnlessNull(Handle handle) {
  return handle ? T::find(handle) : Found<T>(Ref<T>());
}

/// Stores an object's handle in a caller's out-parameter. A failure leaves the parameter unchanged.
template <class T, class Handle> Status storeHandle(Found<T> found, Handle &handle) {
  if (found.ok())
    handle = (*found)->handle();
  return found.status();
}

/// Returns a number that is unique in this process, and larger than every earlier one.
uint64_t newId();

} // namespace redscale
