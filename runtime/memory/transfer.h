// Copies and fills, with CUDA's rules for when they return.
#pragma once

#include "runtime/memory/region.h"

namespace redscale {

class Stream;

/// Whether the API function has "Async" in its name. Whether it really waits also depends on the
/// kinds of memory.
enum class Call : bool { Synchronous, Asynchronous };

Status copy(Stream &stream, Call call, const Region &to, const Region &from, Extent extent);

/// An asynchronous copy of consecutive bytes. In the usual case it skips the planning of copy(),
/// and makes one call of HIP.
Status copyAsync(Stream &stream, Address to, Region::Claim toClaim, Address from,
                 Region::Claim fromClaim, size_t size);

/// The value that a fill repeats, of one, two or four bytes.
struct Pattern {
  template <class T> Pattern(T value) : value(value), size(sizeof value) {}
  uint32_t value;
  size_t size;
};

/// The width of `extent` is counted in patterns, not in bytes.
Status fill(Stream &stream, Call call, Region to, Pattern pattern, Extent extent);
Status checkFill(Region to, Pattern pattern, Extent extent);

} // namespace redscale
