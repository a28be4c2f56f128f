// User objects: a program's own resources, each destroyed when neither the program nor any graph
// refers to it.
#pragma once

#include "runtime/base/handles.h"

#include <map>
#include <mutex>

namespace redscale {

class UserObject : public HandleObject<UserObject, CUuserObject, handles::Kind::UserObject,
                                       CUDA_ERROR_INVALID_VALUE> {
public:
  /// The program's destructor runs when the last reference to the Resource is dropped.
  struct Resource;

  static Result<CUuserObject> create(void *data, CUhostFn destructor, unsigned count,
                                     unsigned flags);

  /// These count the program's references.
  Status retain(unsigned count);
  Status release(unsigned count);

private:
  friend class UserObjectReferences;

  std::mutex mutex;
  uint64_t references = 0;
  std::weak_ptr<Resource> resource;
  /// Set while the program has references.
  Ref<Resource> held;
};

/// A graph's references to user objects. A copy of this keeps the objects alive too.
class UserObjectReferences {
public:
  Status retain(UserObject &object, unsigned count, unsigned flags);
  Status release(UserObject &object, unsigned count);

private:
  std::map<CUuserObject, std::pair<Ref<UserObject::Resource>, uint64_t>> held;
};

} // namespace redscale
