#include "simulator/hsa/queue.h"

#include "simulator/hsa/events.h"
#include "simulator/hsa/launch.h"
#include "simulator/hsa/svm.h"

#include <llvm/Demangle/Demangle.h>

#include <numeric>

namespace redscale::sim {

std::shared_ptr<Queue> Queue::create(Agent &device, uint32_t size, hsa_queue_type32_t type,
                                     ErrorCallback onError, void *errorData) {
  static std::atomic<uint64_t> nextId = 0;
  auto queue = std::make_shared<Queue>(device, size, onError, errorData);
  if (!queue->memory || queue->doorbell.handle == 0)
    return nullptr;
  amd_queue_t &abi = queue->abi();
  abi.hsa_queue = {.type = type,
                   .features = HSA_QUEUE_FEATURE_KERNEL_DISPATCH,
                   .base_address = &queue->slot(0),
                   .doorbell_signal = queue->doorbell,
                   .size = size,
                   .id = nextId++};
  abi.group_segment_aperture_base_hi = isa::sharedAperture >> 32;
  abi.private_segment_aperture_base_hi = isa::privateAperture >> 32;
  for (uint32_t index = 0; index < size; ++index)
    queue->slot(index).dispatch.header = HSA_PACKET_TYPE_INVALID;
  queue->doorbellSubscription.emplace(queue->doorbell, [queue] { queue->wake(); });
  return queue;
}

Queue::Queue(Agent &device, uint32_t size, ErrorCallback onError, void *errorData)
    : device(device), memory(agents().front(), pageSize + size * sizeof(Packet), device.asSet()),
      size(size), doorbell(createSignal(-1, true)), onError(onError), errorData(errorData),
      wgps(device.wgpCount) {
  std::iota(wgps.begin(), wgps.end(), 0);
}

Queue::~Queue() { releaseSignal(doorbell); }

Queue::Packet &Queue::slot(uint64_t index) const {
  return reinterpret_cast<Packet *>(memory.data() + pageSize)[index % size];
}

void Queue::setWgps(std::vector<unsigned> allowed) {
  {
    std::lock_guard lock(mutex);
    wgps = std::move(allowed);
  }
  wake();
}

std::vector<unsigned> Queue::allowedWgps() {
  std::lock_guard lock(mutex);
  return wgps;
}

void Queue::shutDown() {
  {
    std::lock_guard lock(callbackMutex);
    onError = nullptr;
  }
  {
    std::lock_guard lock(mutex);
    stopped = true;
    doorbellSubscription.reset();
    dependencies.clear();
    if (dispatch)
      dispatch->cancel();
  }
  waitForViews();
}

void Queue::stop(hsa_status_t status) {
  stopped = true;
  postToEventThread([this, status, keepAlive = shared_from_this()] {
    std::lock_guard lock(callbackMutex);
    if (onError)
      onError(status, handle(), errorData);
  });
}

void Queue::reportFailure(const Dispatch::Failure &failure) {
  if (!failure.fault)
    return raiseHang(device, failure.finding);
  switch (failure.fault->kind) {
  case isa::Fault::Kind::PageNotPresent:
  case isa::Fault::Kind::ReadOnlyPage:
    return raiseMemoryFault(device, *failure.fault, failure.finding);
  case isa::Fault::Kind::Trap:
    // Not printed: the program may have trapped on purpose, and a failed assert prints its own
    // message.
    record(failure.finding);
    return stop(HSA_STATUS_ERROR_EXCEPTION);
  case isa::Fault::Kind::MemoryViolation:
    publish(failure.finding);
    return stop(hsa_status_t(HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION));
  case isa::Fault::Kind::IllegalInstruction:
  case isa::Fault::Kind::MissingWait:
    publish(failure.finding);
    return stop(hsa_status_t(HSA_STATUS_ERROR_ILLEGAL_INSTRUCTION));
  }
}

void Queue::startDispatch(const hsa_kernel_dispatch_packet_t &packet) {
  std::optional<Kernel> kernel = findKernel(device, packet.kernel_object);
  if (!kernel) {
    publish({.kind = "bad-launch",
             .message = "a dispatch packet names no kernel that is loaded on its device"});
    return stop(HSA_STATUS_ERROR_INVALID_CODE_OBJECT);
  }
  isa::Launch launch;
  PacketOrigin origin{addressOf(&packet), addressOf(&abi()), readIndex};
  if (std::optional<LaunchError> error = prepareLaunch(packet, origin, *kernel, launch)) {
    std::string name = llvm::demangle(kernel->name);
    publish({.kind = "bad-launch",
             .message = "cannot launch " + name + ": " + error->reason,
             .kernel = name});
    return stop(error->status);
  }
  dropUnmappedSvm();
  dispatch = std::make_shared<Dispatch>(device, std::move(*kernel), std::move(launch), wgps);
  dispatch->start(shared_from_this());
}

bool Queue::advanceDispatch(const hsa_kernel_dispatch_packet_t &packet) {
  if (!dispatch && wgps.empty())
    report("a kernel waits on a queue whose CU mask is empty");
  else if (!dispatch)
    startDispatch(packet);
  if (!dispatch)
    return false;
  if (std::optional<Dispatch::Failure> failure = dispatch->failure())
    reportFailure(*failure);
  return dispatch->isFinished();
}

void Queue::wakeOn(hsa_signal_t signal) {
  dependencies.emplace_back(signal, [self = shared_from_this()] { self->wake(); });
}

// A dependency that has been seen at 0 stays met, even if its signal is then reused.
bool Queue::advanceBarrier(const hsa_barrier_and_packet_t &packet, bool needsAll) {
  bool subscribes = dependencies.empty();
  unsigned present = 0;
  for (unsigned i = 0; i < std::size(packet.dep_signal); ++i) {
    hsa_signal_t signal = packet.dep_signal[i];
    if (signal.handle == 0)
      continue;
    if (subscribes)
      wakeOn(signal);
    present |= 1U << i;
    dependenciesMet |= unsigned(loadSignal(signal) == 0) << i;
  }
  return needsAll ? dependenciesMet == present : dependenciesMet != 0;
}

bool Queue::advanceBarrier(const hsa_amd_barrier_value_packet_t &packet) {
  if (packet.signal.handle == 0)
    return true;
  if (dependencies.empty())
    wakeOn(packet.signal);
  return satisfies(loadSignal(packet.signal) & packet.mask, packet.cond, packet.value);
}

bool Queue::advance(Packet &packet, unsigned type) {
  if (type == HSA_PACKET_TYPE_KERNEL_DISPATCH)
    return advanceDispatch(packet.dispatch);
  if (type == HSA_PACKET_TYPE_BARRIER_AND || type == HSA_PACKET_TYPE_BARRIER_OR)
    return advanceBarrier(packet.barrier, type == HSA_PACKET_TYPE_BARRIER_AND);
  if (type == HSA_PACKET_TYPE_VENDOR_SPECIFIC &&
      packet.barrierValue.header.AmdFormat == HSA_AMD_PACKET_TYPE_BARRIER_VALUE)
    return advanceBarrier(packet.barrierValue);
  report("packets of type %u are not modelled", type);
  stop(HSA_STATUS_ERROR_INVALID_PACKET_FORMAT);
  return false;
}

void Queue::runSlice() {
  std::lock_guard lock(mutex);
  while (!stopped && !device.halted && loadSignal(doorbell) >= int64_t(readIndex)) {
    Packet &packet = slot(readIndex);
    std::atomic_ref header(packet.dispatch.header);
    unsigned type = header & 0xff;
    if (type == HSA_PACKET_TYPE_INVALID)
      return;
    if (!startTime)
      startTime = timestamp();
    if (!advance(packet, type))
      return;

    dispatch.reset();
    dependencies.clear();
    dependenciesMet = 0;
    // Every kind of packet has this signal in the same place.
    hsa_signal_t completion = packet.dispatch.completion_signal;
    header = HSA_PACKET_TYPE_INVALID;
    __atomic_store_n(&abi().read_dispatch_id, ++readIndex, __ATOMIC_SEQ_CST);
    completeSignal(completion, *std::exchange(startTime, std::nullopt));
  }
}

} // namespace redscale::sim
