// An AQL queue and its packet processor. Packets run one at a time, in order.
#pragma once

#include "simulator/hsa/dispatch.h"
#include "simulator/hsa/memory.h"
#include "simulator/hsa/signal.h"

#include <hsa/amd_hsa_queue.h>

#include <list>

namespace redscale::sim {

class Queue final : public Task {
public:
  using ErrorCallback = void (*)(hsa_status_t, hsa_queue_t *, void *);

  // Null if memory has run out.
  static std::shared_ptr<Queue> create(Agent &device, uint32_t size, hsa_queue_type32_t type,
                                       ErrorCallback onError, void *errorData);
  Queue(Agent &device, uint32_t size, ErrorCallback onError, void *errorData);
  ~Queue() override;

  hsa_queue_t *handle() const { return &abi().hsa_queue; }
  // Sets the CU mask. It takes effect at the next dispatch.
  void setWgps(std::vector<unsigned> allowed);
  std::vector<unsigned> allowedWgps();
  // Once this returns, no kernel of the queue runs and its callback is not called.
  void shutDown();

  Agent &device;

private:
  union Packet {
    hsa_kernel_dispatch_packet_t dispatch;
    hsa_barrier_and_packet_t barrier;
    hsa_amd_barrier_value_packet_t barrierValue;
  };

  amd_queue_t &abi() const { return *memory.data<amd_queue_t>(); }
  Packet &slot(uint64_t index) const;

  void runSlice() override;
  // Each of these makes progress on a packet, and returns true once the packet is complete.
  bool advance(Packet &packet, unsigned type);
  bool advanceDispatch(const hsa_kernel_dispatch_packet_t &packet);
  bool advanceBarrier(const hsa_barrier_and_packet_t &packet, bool needsAll);
  bool advanceBarrier(const hsa_amd_barrier_value_packet_t &packet);

  void startDispatch(const hsa_kernel_dispatch_packet_t &packet);
  void wakeOn(hsa_signal_t signal);
  void reportFailure(const Dispatch::Failure &failure);
  void stop(hsa_status_t status);

  // One page for the amd_queue_t, followed by the ring of packets.
  Buffer memory;
  const uint32_t size;
  const hsa_signal_t doorbell;

  // Recursive, since a callback may destroy its queue.
  std::recursive_mutex callbackMutex;
  ErrorCallback onError;
  void *const errorData;

  std::mutex mutex;
  std::vector<unsigned> wgps;
  std::optional<Subscription> doorbellSubscription;
  bool stopped = false;
  uint64_t readIndex = 0;
  // The state of the packet at readIndex.
  std::optional<uint64_t> startTime;
  std::list<Subscription> dependencies;
  unsigned dependenciesMet = 0;
  std::shared_ptr<Dispatch> dispatch;
};

} // namespace redscale::sim
