// The table of live objects. A handle is a slot's index, kind and generation, never an address,
// so a null, stale or foreign one is recognised without being dereferenced.
#pragma once

#include "runtime/base/handle_slot.h"
#include "runtime/base/status.h"

#include <cstdint>
#include <memory>

namespace redscale {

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
  /// Never given to a program.
  DefaultStream,
};

/// What a handle claims to be, for parameters that take either of two kinds.
inline Kind kindOf(uint64_t handle) {
  return Kind((handle & ((1U << indexShift) - 1)) >> kindShift);
}

uint64_t add(Kind kind, Ref<void> object);

/// Takes no lock but the slot's own. `invalid` is the error for anything but a live handle.
Found<void> find(Kind kind, uint64_t handle, CUresult invalid);

/// The error for a handle that has no object.
[[gnu::cold]] Status whyNotLive(Kind kind, uint64_t handle, CUresult invalid);

/// Like find(), but takes no lock.
template <class T>
[[gnu::always_inline]] inline Held<T> pin(Kind kind, uint64_t handle, CUresult invalid) {
  if (kindOf(handle) == kind)
    if (Pinned<T> pinned(handle); pinned) [[likely]]
      return pinned;
  return whyNotLive(kind, handle, invalid);
}

/// Gives a handle another object. With none, it reads as a destroyed context's.
void replace(uint64_t handle, Ref<void> object);

/// Takes away a stream's object. Its handle says so until it is removed.
void detach(uint64_t handle);

/// False if it had already ended.
bool remove(uint64_t handle, RemovalReason reason);

} // namespace handles

/// The base of each class that programs hold by a `Handle`.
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

  /// Fails if another thread got there first.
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

/// Hands an object's handle to a caller's out-parameter, which a failure leaves alone.
template <class T, class Handle> Status storeHandle(Found<T> found, Handle &handle) {
  if (found.ok())
    handle = (*found)->handle();
  return found.status();
}

/// A number that no other context, stream or allocation of this process has.
uint64_t newId();

} // namespace redscale
