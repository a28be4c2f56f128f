#include "runtime/base/toolkit.h"

#include <dlfcn.h>

namespace redscale {
namespace {

using std::filesystem::path;

path findRoot() {
  Dl_info self{};
  dladdr(reinterpret_cast<void *>(findRoot), &self);
  std::error_code ignored;
  return std::filesystem::canonical(self.dli_fname, ignored).parent_path().parent_path();
}

// The root is resolved when the library is loaded, because the path that it was loaded by may be
// relative and the program may change directory later.
// NOLINTNEXTLINE(bugprone-throwing-static-initialization)
const path &root = *new path(findRoot());

} // namespace

const path &toolkitRoot() { return root; }

path privateDirectory() { return root.parent_path().parent_path() / "lib/redscale"; }

} // namespace redscale
