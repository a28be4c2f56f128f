// PTX as it is written, before names are resolved. The strings point into the parsed text.
#pragma once

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <optional>
#include <variant>
#include <vector>

namespace redscale::ptx {

struct Operand {
  enum class Kind {
    Name,    ///< A register, special register or label. `_` discards a result.
    Integer, ///< 42, -1, 0xff
    Float,   ///< 1.5, 0f3F800000, 0d3FF0000000000000
    Address, ///< [name], [name + integer], [integer]
    Vector,  ///< {a, b}
    Pair,    ///< d|p
  };

  Kind kind = Kind::Name;
  llvm::StringRef name;
  bool negated = false; ///< !p
  /// An integer, an offset, or the bits of a float.
  uint64_t bits = 0;
  bool isSinglePrecision = false;
  std::vector<Operand> elements;
};

struct Instruction {
  std::optional<Operand> guard; ///< @p
  llvm::StringRef spelling;     ///< "shl.b32"
  llvm::StringRef mnemonic;     ///< "shl"
  llvm::SmallVector<llvm::StringRef, 4> modifiers;
  std::vector<Operand> operands;
};

/// One name of a `.reg` directive.
struct RegisterDeclaration {
  llvm::StringRef type;
  llvm::StringRef name;
  std::optional<uint64_t> count; ///< r<4> declares r0 to r3.
};

/// One name of a `.shared` or `.local` directive.
struct VariableDeclaration {
  llvm::StringRef space, type, name;
  uint64_t alignment, count;
};

struct Label {
  llvm::StringRef name;
};

// Braces need not balance within one asm statement, so they are statements of their own.
struct OpenScope {};
struct CloseScope {};

using Statement = std::variant<Instruction, RegisterDeclaration, VariableDeclaration, Label,
                               OpenScope, CloseScope>;

llvm::Expected<std::vector<Statement>> parse(llvm::StringRef text);

} // namespace redscale::ptx
