// PTX as it is written, before names are resolved. The strings point into the parsed text.
#pragma once

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <optional>
#include <variant>
#include <vector>

namespace redscale::ptx {

// docs/reference/ptx.md states these limits.
inline constexpr size_t maxStatementBytes = 4 << 20;
/// Of parentheses, of braces, and of an array's dimensions.
inline constexpr unsigned maxNesting = 256;
/// In a variable, and in a list of targets.
inline constexpr uint64_t maxElements = 1 << 20;

struct Operand {
  enum class Kind {
    Name,    ///< A register, a label, or a variable's address and an offset. `_` discards a result.
    Integer, ///< 42, -1, 0xff
    Float,   ///< 1.5, 0f3F800000, 0d3FF0000000000000
    Address, ///< [name], [name + integer], [integer]
    Element, ///< name[index]. The one element is the index, in the form of an address.
    Vector,  ///< {a, b}
    List,    ///< (a, b)
    Pair,    ///< d|p
  };

  Kind kind = Kind::Name;
  llvm::StringRef name;
  bool negated = false;  ///< !p
  bool hasMinus = false; ///< -a
  /// An integer, an offset, or the bits of a float.
  uint64_t bits = 0;
  bool isUnsigned = false, isSinglePrecision = false;
  std::vector<Operand> elements;
};

/// A call always has its two lists, though the text may leave them out.
struct Instruction {
  std::optional<Operand> guard; ///< @p
  llvm::StringRef spelling;     ///< "shl.b32"
  llvm::StringRef mnemonic;     ///< "shl"
  llvm::SmallVector<llvm::StringRef, 4> modifiers;
  std::vector<Operand> operands;
};

/// One name of a directive such as `.reg` or `.shared`.
struct Declaration {
  llvm::StringRef space, type, name;
  uint64_t alignment = 1, vectorLength = 1;
  std::optional<uint64_t> range; ///< r<4> declares r0 to r3.
  bool isArray = false;
  /// How many values of `type` a variable has.
  uint64_t count = 1;
  /// Each with its index. The other values are zero.
  std::vector<std::pair<uint64_t, Operand>> initialValues;
};

struct Label {
  llvm::StringRef name;
};

/// `.branchtargets` or `.calltargets`.
struct TargetList {
  llvm::StringRef name;
  std::vector<std::string> targets;
};

/// `.callprototype`.
struct Prototype {
  llvm::StringRef name;
  std::vector<Declaration> results, parameters;
};

// Braces need not balance within one asm statement, so they are statements of their own.
struct OpenScope {};
struct CloseScope {};

using Statement =
    std::variant<Instruction, Declaration, Label, TargetList, Prototype, OpenScope, CloseScope>;

llvm::Expected<std::vector<Statement>> parse(llvm::StringRef text);

} // namespace redscale::ptx
