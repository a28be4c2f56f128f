// Which CUDA functions and libraries some files need, and whether we have them.
#pragma once

#include "tools/redscale/catalog.h"
#include "tools/redscale/linkage.h"

#include <map>
#include <set>

namespace redscale::tool {

struct Need {
  /// The function that a symbol is a revision of. Empty for a library.
  std::string function;
  int since = catalog::undated;
  catalog::Support support;
  /// The units that need it.
  std::set<std::string> users;

  bool isMet() const { return support.status == catalog::Status::Implemented; }
};

struct Needs {
  explicit Needs(const Linkage &linkage);

  /// Functions are keyed by symbol, and libraries by soname.
  std::map<std::string, Need> functions, libraries;
  /// Remarks on needs that the imports do not reveal.
  std::vector<std::string> notes;
};

} // namespace redscale::tool
