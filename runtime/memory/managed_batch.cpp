#include "runtime/memory/managed_batch.h"

#include "runtime/context/context.h"
#include "runtime/memory/managed.h"

#include <algorithm>
#include <cstring>

namespace redscale {
namespace {

using Prefetches = std::vector<std::pair<AddressRange, CUmemLocation>>;

Result<Prefetches> plan(Stream &stream, RangeBatch ranges, BatchLocations where,
                        unsigned long long flags) {
  if (flags || stream.role == Stream::Role::Legacy)
    return invalidValue("the flags must be 0, and a batch cannot go in the legacy stream");
  if (!ranges.starts || !ranges.sizes || !where.locations || !where.firstRanges || !where.count)
    return invalidValue("a list is null or empty");
  std::span firsts(where.firstRanges, where.count);
  if (where.count > ranges.count || firsts.front() != 0 || !std::ranges::is_sorted(firsts) ||
      firsts.back() >= ranges.count)
    return invalidValue("the locations' indices must rise from 0, and stay below the count");

  std::vector<Address> starts(ranges.count);
  std::memcpy(starts.data(), ranges.starts, ranges.count * sizeof(Address));
  Prefetches prefetches;
  for (size_t index = 0, current = 0; index < ranges.count; ++index) {
    // NVIDIA's driver accepts a repeated index, and then stays with that location for the rest of
    // the batch.
    current += current + 1 < where.count && firsts[current + 1] == index && index > 0;
    AddressRange range{starts[index], ranges.sizes[index]};
    if (Status status = checkPrefetch(*stream.context, range, where.locations[current]);
        status.failed())
      return status;
    prefetches.emplace_back(range, where.locations[current]);
  }
  return prefetches;
}

} // namespace

Status prefetchBatch(Stream &stream, RangeBatch ranges, BatchLocations where,
                     unsigned long long flags) {
  Result<Prefetches> prefetches = plan(stream, ranges, where, flags);
  if (prefetches.failed())
    return prefetches.status();
  for (auto [range, location] : *prefetches)
    if (Status status = prefetch(stream, range, location, 0); status.failed())
      return status;
  return success;
}

Status discardBatch(Stream &stream, RangeBatch ranges, unsigned long long flags) {
  // A discard accepts the same ranges as a prefetch to the host.
  CUmemLocation host{CU_MEM_LOCATION_TYPE_HOST, 0};
  size_t first = 0;
  if (Status status = plan(stream, ranges, {&host, &first, 1}, flags).status(); status.failed())
    return status;
  return stream.record(Marker::Timing::Untimed).status();
}

} // namespace redscale
