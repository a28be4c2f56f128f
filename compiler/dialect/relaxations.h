// The rules of C++ that the next parse of a file relaxes, because of the errors in the last one.
#pragma once

#include <string>
#include <vector>

namespace redscale::dialect {

/// A range of bytes in a file. Unlike clang's locations, it means the same in every parse.
struct FileSpan {
  std::string file;
  unsigned begin;
  unsigned end;

  bool operator==(const FileSpan &) const = default;
};

/// The encoded locations of a first and a last token, which are exact even in a macro's expansion.
/// They mean the same in every parse of one side.
using TokenSpan = std::pair<unsigned, unsigned>;

/// An explicit instantiation that omits the qualifiers of its template.
struct UnqualifiedInstantiation {
  bool isOnDeviceSide;
  /// The encoded location of its name, as in TokenSpan.
  unsigned name;
  bool isHostToo;

  bool operator==(const UnqualifiedInstantiation &) const = default;
};

/// These change how valid C++ is read, so each is switched on only by an error that it may cure.
struct Relaxations {
  /// Function templates whose bodies are parsed when they are instantiated.
  std::vector<FileSpan> lateTemplates;
  /// Overload resolution may pick a function of the other side, in decltype, sizeof and the like.
  bool namesOtherSide = false;
  /// A __shared__ or static variable in a device function may have a constructor.
  bool localConstructors = false;
  /// A constexpr function runs on both sides, whatever its qualifiers say.
  bool constexprOnBothSides = false;
  /// Operands of arithmetic that are pointers to void.
  std::vector<TokenSpan> deviceVoidPointers, hostVoidPointers;
  std::vector<UnqualifiedInstantiation> unqualifiedInstantiations;

  bool operator==(const Relaxations &) const = default;
};

} // namespace redscale::dialect
