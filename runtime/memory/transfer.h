// Copies and fills, with CUDA's rules for when they return.
#pragma once

#include "runtime/memory/region.h"

namespace redscale {

class Stream;

/// Whether the function's name has "Async" in it. What that means depends on the memory.
enum class Call : bool { Synchronous, Asynchronous };

Status copy(Stream &stream, Call call, const Region &to, const Region &from, Extent extent);

/// An asynchronous copy of consecutive bytes. Most are one call of HIP, and need little planning.
Status copyAsync(Stream &stream, Address to, Region::Claim toClaim, Address from,
                 Region::Claim fromClaim, size_t size);

/// One, two or four bytes to repeat.
struct Pattern {
  template <class T> Pattern(T value) : value(value), size(sizeof value) {}
  uint32_t value;
  size_t size;
};

/// `extent` counts patterns, not bytes, along its width.
Status fill(Stream &stream, Call call, Region to, Pattern pattern, Extent extent);
Status checkFill(Region to, Pattern pattern, Extent extent);

} // namespace redscale
