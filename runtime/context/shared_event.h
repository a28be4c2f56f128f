// The state of an interprocess event: counters in memory that every process and its GPUs have
// mapped. Each record takes the next sequence number, and the GPU writes that number when the
// stream reaches the record.
#pragma once

#include "runtime/context/stream.h"

namespace redscale {

class SharedEvent {
public:
  static Found<SharedEvent> create(Device &device);
  static Found<SharedEvent> open(Device &device, const CUipcEventHandle &handle);

  struct Counters;
  struct Chunk;
  SharedEvent(const Chunk &chunk, unsigned index, bool imported);
  SharedEvent(const SharedEvent &) = delete;
  ~SharedEvent();

  Result<CUipcEventHandle> handle() const;

  Status record(Stream &stream);
  Status enqueueWait(Stream &stream) const;
  Status query() const;
  Status synchronize() const;

private:
  [[nodiscard]] void *deviceWordFor(uint64_t record) const;
  /// The sequence number of the newest record, or 0 if that has finished or there is none.
  [[nodiscard]] uint64_t pending() const;
  Status check(uint64_t record) const;

  const Chunk &chunk;
  const unsigned index;
  Counters &counters;
  const bool imported;
};

} // namespace redscale
