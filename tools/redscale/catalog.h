// The manifest, as generator/catalog.py writes it. docs/internals/manifest.md explains the terms.
#pragma once

#include "llvm/Support/JSON.h"

namespace redscale::tool::catalog {

/// Releases are numbered as in CUDA_VERSION. `undated` stands for an unknown release before 12.0.
inline constexpr int undated = 0;
inline constexpr int never = std::numeric_limits<int>::max();

enum class Status { Implemented, Waived, Missing };

inline constexpr llvm::StringLiteral statusNames[] = {"implemented", "waived", "missing"};

struct Support {
  Status status;
  llvm::StringRef waiverKind, reason;
};

struct Feature {
  llvm::StringRef name, title;
  bool isEssential;
};

struct Function {
  llvm::StringRef name, api, feature;
  /// Whether the version rule applies to the function's API.
  bool isVersioned;
  int since;
  Support support;
};

/// An ABI revision of a function, or that revision's twin for the per-thread default stream.
struct Symbol {
  llvm::StringRef name;
  const Function &function;
  /// The releases that have the symbol. A major release of the runtime may drop a symbol, or reuse
  /// its name for a new one.
  int since, until;
  Support support;
};

llvm::ArrayRef<Feature> features();
llvm::ArrayRef<Function> functions();
llvm::ArrayRef<Symbol> symbols();

/// Finds the oldest symbol of that name, within a major release if one is given. Null if there is
/// none.
const Symbol *findSymbol(llvm::StringRef name, std::optional<int> major = std::nullopt);

/// Finds a function by its own name or that of any revision. Null if there is none.
const Function *findFunction(llvm::StringRef name);

/// Such as "12.4". Empty for `undated`.
std::string releaseName(int release);

/// Such as "waived (hardware): the reason".
std::string describe(const Support &support);

/// Adds "status", "waiver" and "reason".
void addSupport(llvm::json::Object &object, const Support &support);

} // namespace redscale::tool::catalog
