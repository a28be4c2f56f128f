// Unregistering host memory makes HIP wait for the device, and destroying an event must not wait.
// So counters are allocated in chunks that last as long as the process, and are reused.
#include "runtime/context/shared_event.h"

#include "runtime/context/context.h"
#include "runtime/device/device.h"
#include "runtime/hip/library.h"

#include <fcntl.h>
#include <list>
#include <random>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

namespace redscale {

struct SharedEvent::Counters {
  static constexpr unsigned slots = 508;

  /// How many events, in any process, use these counters. At 0 they are free.
  std::atomic<uint64_t> users;
  /// Incremented whenever the counters are reused, so that a stale handle is recognised.
  std::atomic<uint64_t> generation;
  /// Sequence numbers are never reused. The current event's records are those after `before`, up to
  /// `issued`.
  std::atomic<uint64_t> before, issued;
  /// Records in different streams may finish in any order, so each writes its own word: the one at
  /// its sequence number modulo `slots`.
  std::atomic<uint64_t> finished[slots];
};

namespace {

constexpr unsigned eventsPerChunk = 63;

struct ChunkMemory {
  SharedEvent::Counters events[eventsPerChunk];
  /// A random number that identifies this chunk, since a process id and a file descriptor can both
  /// be reused.
  uint64_t token;
};

/// What a CUipcEventHandle holds.
struct IpcHandleContents {
  static constexpr uint64_t currentFormat = 0x31'56'45'43'50'49'53'52; // "RSIPCEV1"
  uint64_t format = currentFormat, token, generation;
  int32_t process, file;
  uint32_t index, unused[7]{};
};

constexpr Status cannotOpen =
    fail(CUDA_ERROR_MAP_FAILED, "the handle is not that of a live event in a process of this user");

} // namespace

struct SharedEvent::Chunk {
  ChunkMemory *host, *device;
  /// The chunk's file descriptor, or -1 if another process created the chunk.
  int file;
};

namespace {

struct Chunks {
  std::mutex mutex;
  std::list<SharedEvent::Chunk> all;

  /// Maps `file` for the host and the GPU. Fails unless the chunk holds `token`, which is 0 for a
  /// new one.
  Result<SharedEvent::Chunk *> add(Device &device, int file, uint64_t token) {
    void *host = mmap(nullptr, sizeof(ChunkMemory), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (host == MAP_FAILED)
      return cannotOpen;
    auto *memory = static_cast<ChunkMemory *>(host);
    void *view = nullptr;
    Status status = memory->token == token ? device.select() : cannotOpen;
    if (status.ok())
      status = hip::check(
          hip::api().hipHostRegister(host, sizeof(ChunkMemory), hip::portableMappedMemory));
    if (status.failed()) {
      munmap(host, sizeof(ChunkMemory));
      return status;
    }
    status = hip::check(hip::api().hipHostGetDevicePointer(&view, host, 0));
    if (status.failed())
      return status;
    return &all.emplace_back(memory, static_cast<ChunkMemory *>(view), -1);
  }

  Result<SharedEvent::Chunk *> addOwn(Device &device) {
    int file = memfd_create("redscale-events", MFD_CLOEXEC);
    Result<SharedEvent::Chunk *> chunk =
        file >= 0 && ftruncate(file, sizeof(ChunkMemory)) == 0
            ? add(device, file, 0)
            : fail(CUDA_ERROR_OPERATING_SYSTEM, "no shared memory could be made for the event");
    if (chunk.failed()) {
      close(file);
      return chunk;
    }
    std::random_device random;
    (*chunk)->file = file;
    (*chunk)->host->token = uint64_t(random()) << 32 | random() | 1;
    return chunk;
  }

  Result<SharedEvent::Chunk *> find(Device &device, const IpcHandleContents &contents) {
    for (SharedEvent::Chunk &chunk : all)
      if (chunk.host->token == contents.token)
        return &chunk;
    std::string path =
        "/proc/" + std::to_string(contents.process) + "/fd/" + std::to_string(contents.file);
    struct stat facts{};
    if (stat(path.c_str(), &facts) != 0 || !S_ISREG(facts.st_mode) ||
        facts.st_size != sizeof(ChunkMemory))
      return cannotOpen;
    int file = ::open(path.c_str(), O_RDWR | O_CLOEXEC);
    Result<SharedEvent::Chunk *> chunk = add(device, file, contents.token);
    close(file);
    return chunk;
  }
};

Chunks &chunks() {
  static auto *all = new Chunks;
  return *all;
}

} // namespace

SharedEvent::SharedEvent(const Chunk &chunk, unsigned index, bool imported)
    : chunk(chunk), index(index), counters(chunk.host->events[index]), imported(imported) {}

SharedEvent::~SharedEvent() {
  // A forked child inherits its parent's events, but was never counted as a user of them.
  if (hip::checkAlive().code() != CUDA_ERROR_NOT_INITIALIZED)
    --counters.users;
}

Found<SharedEvent> SharedEvent::create(Device &device) {
  std::lock_guard lock(chunks().mutex);
  for (;;) {
    for (const Chunk &chunk : chunks().all)
      for (unsigned index = 0; chunk.file >= 0 && index < eventsPerChunk; ++index)
        if (Counters &counters = chunk.host->events[index]; counters.users == 0) {
          ++counters.generation;
          counters.before = counters.issued.load();
          ++counters.users;
          return std::make_shared<SharedEvent>(chunk, index, false);
        }
    if (Status status = chunks().addOwn(device).status(); status.failed())
      return status;
  }
}

Found<SharedEvent> SharedEvent::open(Device &device, const CUipcEventHandle &handle) {
  auto contents = __builtin_bit_cast(IpcHandleContents, handle);
  if (contents.format != IpcHandleContents::currentFormat || contents.index >= eventsPerChunk)
    return cannotOpen;
  std::lock_guard lock(chunks().mutex);
  Result<Chunk *> chunk = chunks().find(device, contents);
  if (chunk.failed())
    return chunk.status();
  if ((*chunk)->file >= 0)
    return fail(CUDA_ERROR_INVALID_CONTEXT, "a process cannot open its own event's handle");
  Counters &counters = (*chunk)->host->events[contents.index];
  bool wasInUse = counters.users++ != 0;
  auto event = std::make_shared<SharedEvent>(**chunk, contents.index, true);
  return wasInUse && counters.generation == contents.generation ? Found<SharedEvent>(event)
                                                                : cannotOpen;
}

Result<CUipcEventHandle> SharedEvent::handle() const {
  if (imported)
    return fail(CUDA_ERROR_INVALID_HANDLE, "only the process that made an event can share it");
  return __builtin_bit_cast(CUipcEventHandle, (IpcHandleContents{.token = chunk.host->token,
                                                                 .generation = counters.generation,
                                                                 .process = getpid(),
                                                                 .file = chunk.file,
                                                                 .index = index}));
}

void *SharedEvent::deviceWordFor(uint64_t record) const {
  return &chunk.device->events[index].finished[record % Counters::slots];
}

Status SharedEvent::check(uint64_t record) const {
  bool finished = counters.finished[record % Counters::slots] >= record;
  if (Status fault = hip::fault(); fault.failed())
    return fault;
  return finished ? success : fail(CUDA_ERROR_NOT_READY, "the work is not finished");
}

uint64_t SharedEvent::pending() const {
  uint64_t record = counters.issued;
  return record > counters.before && check(record).failed() ? record : 0;
}

Status SharedEvent::record(Stream &stream) {
  uint64_t record = ++counters.issued;
  Status status;
  if (record > Counters::slots)
    status = pollUntilReady([&] { return check(record - Counters::slots); });
  if (status.ok())
    status = stream.submit([&](hip::Stream queue) {
      return hip::api().hipStreamWriteValue64(queue, deviceWordFor(record), record, 0);
    });
  // The GPU will never write this record, so mark it as finished for anyone who waits for it.
  if (status.failed())
    counters.finished[record % Counters::slots] = record;
  return status;
}

Status SharedEvent::enqueueWait(Stream &stream) const {
  uint64_t record = pending();
  if (!record)
    return stream.waitFor({});
  return stream.submit([&](hip::Stream queue) {
    return hip::api().hipStreamWaitValue64(queue, deviceWordFor(record), record,
                                           CU_STREAM_WAIT_VALUE_GEQ, UINT64_MAX);
  });
}

Status SharedEvent::query() const { return check(pending()); }

Status SharedEvent::synchronize() const {
  return pollUntilReady([this, record = pending()] { return check(record); });
}

} // namespace redscale
