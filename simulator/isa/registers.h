// Sets of the registers that an instruction names. SGPRs and VGPRs share one numbering.
#pragma once

#include "simulator/isa/lanes.h"

namespace redscale::isa {

constexpr unsigned firstVgpr = 128, registerCount = firstVgpr + 256;

struct RegisterRange {
  enum Halves : uint8_t { EitherHalf = 0, LowHalf = 1, HighHalf = 2, Whole = 3 };

  unsigned first = 0, end = 0;
  Halves halves = Whole;
};

class RegisterSet {
public:
  void add(const RegisterRange &range) {
    for (unsigned index = range.first; index < range.end && index < registerCount; ++index)
      words[index / 64] |= U64(1) << index % 64;
  }

  RegisterSet &operator|=(const RegisterSet &other) {
    for (unsigned i = 0; i < words.size(); ++i)
      words[i] |= other.words[i];
    return *this;
  }

  RegisterSet &operator-=(const RegisterSet &other) {
    for (unsigned i = 0; i < words.size(); ++i)
      words[i] &= ~other.words[i];
    return *this;
  }

  bool intersects(const RegisterSet &other) const {
    U64 common = 0;
    for (unsigned i = 0; i < words.size(); ++i)
      common |= words[i] & other.words[i];
    return common != 0;
  }

private:
  alignas(16) std::array<U64, registerCount / 64> words{};
};

} // namespace redscale::isa
