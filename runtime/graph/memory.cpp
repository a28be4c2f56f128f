// Whether an allocation is alive is tracked when work is submitted, not when it runs. HIP maps
// memory through its null stream, which may wait for any other work. So memory is mapped before the
// first launch, and stays mapped for the next graph after its own graph is destroyed.
#include "runtime/graph/memory.h"

#include "runtime/context/deferred_work.h"
#include "runtime/device/device.h"
#include "runtime/graph/graph.h"
#include "runtime/hip/library.h"
#include "runtime/memory/deferred_free.h"
#include "runtime/memory/virtual_memory.h"

#include <llvm/Support/MathExtras.h>

#include <algorithm>
#include <set>

namespace redscale {

/// A range of reserved addresses that is mapped and unmapped as a whole.
struct GraphBlock {
  Device &device;
  /// The HIP ordinals of the devices that may use the block.
  const std::set<int> users;
  const Address base;
  const size_t size;
  hip::PhysicalMemory memory = nullptr;
  /// Counts the live allocations in the block, and the launches that are being submitted. The block
  /// stays mapped until this is 0.
  unsigned holds = 0;
  Markers work = {};
};

struct GraphAllocation {
  const Ref<GraphBlock> block;
  const Address address;
  const size_t size;
  /// The id of the arena that made the allocation, and those of the arenas that have a free node
  /// for it.
  const uint64_t owner;
  std::set<uint64_t> freers = {};
};

namespace {

constexpr size_t alignment = 512;

struct Usage {
  /// The bytes that are mapped now, and their peaks. CUDA has two high-water attributes, which a
  /// program resets separately.
  uint64_t now = 0, peakUsed = 0, peakReserved = 0;
};

struct State {
  std::mutex mutex;
  /// A block that only this list refers to is unused, and can go to another graph.
  std::vector<Ref<GraphBlock>> blocks;
  /// By address: the allocation of the newest node, and the allocations that launches have made and
  /// not freed.
  std::unordered_map<Address, std::weak_ptr<GraphAllocation>> newest;
  std::unordered_map<Address, Ref<GraphAllocation>> alive;
  std::unordered_map<const Device *, Usage> usage;
};

State &state() {
  static auto *all = new State;
  return *all;
}

/// Frees what a launch has left allocated, for cudaFree and cudaFreeAsync.
class GraphMemoryOwner final : public AllocationOwner {
public:
  Status free(Address address, Stream *stream) override;
};
constinit GraphMemoryOwner graphMemoryOwner;

// The functions from here to the end of this namespace need state().mutex held.

Status unmap(GraphBlock &block) {
  if (!block.memory)
    return success;
  auto pause = pauseMaskedDeferredWork();
  if (Status status = hip::check(hip::api().hipMemUnmap(pointerTo(block.base), block.size));
      status.failed())
    return status;
  state().usage[&block.device].now -= block.size;
  return hip::check(hip::api().hipMemRelease(std::exchange(block.memory, nullptr)));
}

Status trim(const Device &device, bool waits) {
  for (Ref<GraphBlock> &block : state().blocks) {
    if (&block->device != &device || block->holds)
      continue;
    if (Status status = waits ? block->work.wait() : success; status.failed())
      return status;
    if (Status status = block->work.isFinished() ? unmap(*block) : success; status.failed())
      return status;
  }
  std::erase_if(state().newest, [](const auto &entry) { return entry.second.expired(); });
  std::erase_if(state().blocks, [](const Ref<GraphBlock> &block) {
    if (block.use_count() > 1 || block->memory)
      return false;
    addressSpace::take(block->base, {Allocation::Kind::Graph});
    (void)freeAddresses(block->base, block->size);
    return true;
  });
  return success;
}

Status map(GraphBlock &block) {
  if (block.memory)
    return success;
  if (Status status = block.device.select(); status.failed())
    return status;
  const hip::Api &api = hip::api();
  hip::AllocationProperties properties{};
  properties.type = CU_MEM_ALLOCATION_TYPE_PINNED;
  properties.location = {CU_MEM_LOCATION_TYPE_DEVICE, block.device.hipOrdinal};
  hip::PhysicalMemory memory = nullptr;
  if (api.hipMemCreate(&memory, block.size, &properties, 0)) {
    // Make room by unmapping other graphs' memory. That is mapped again when they are next
    // launched.
    if (Status status = trim(block.device, true); status.failed())
      return status;
    auto create = [&] { return api.hipMemCreate(&memory, block.size, &properties, 0); };
    if (Status status = allocateOrReclaim(block.device, create); status.failed())
      return status;
  }
  {
    auto pause = pauseMaskedDeferredWork();
    if (Status status = hip::check(api.hipMemMap(pointerTo(block.base), block.size, 0, memory, 0));
        status.failed()) {
      hip::release(api.hipMemRelease(memory));
      return status;
    }
  }
  block.memory = memory;
  Usage &usage = state().usage[&block.device];
  usage.now += block.size;
  usage.peakUsed = std::max(usage.peakUsed, usage.now);
  usage.peakReserved = std::max(usage.peakReserved, usage.now);
  for (int user : block.users) {
    hip::AccessDescription grant{{CU_MEM_LOCATION_TYPE_DEVICE, user},
                                 CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
    if (Status status =
            hip::check(api.hipMemSetAccess(pointerTo(block.base), block.size, &grant, 1));
        status.failed()) {
      (void)unmap(block);
      return status;
    }
  }
  return success;
}

Found<GraphBlock> takeBlock(Device &device, const std::set<int> &users, size_t size) {
  size = llvm::alignTo(size, mappingGranularity);
  for (const Ref<GraphBlock> &block : state().blocks)
    if (block.use_count() == 1 && &block->device == &device && block->users == users &&
        block->size >= size && block->size / 2 <= size && block->work.isFinished())
      return block;
  Result<Address> base = reserveAddresses(size, 0, 0);
  if (base.failed())
    return base.status();
  Allocation allocation(Allocation::Kind::Graph, *base, size, device, nullptr);
  allocation.owner = &graphMemoryOwner;
  if (!addressSpace::add(allocation))
    return fail(CUDA_ERROR_ILLEGAL_STATE, "memory was freed while it was still registered");
  return state().blocks.emplace_back(new GraphBlock{device, users, *base, size});
}

/// Maps the operations' blocks, and keeps them mapped until releaseHolds(). The caller must call
/// that even after a failure.
Status hold(MemoryOperations operations) {
  for (const MemoryOperation *operation : operations)
    ++operation->allocation->block->holds;
  for (const MemoryOperation *operation : operations)
    if (Status status = operation->allocates() ? map(*operation->allocation->block) : success;
        status.failed())
      return status;
  return success;
}

void releaseHolds(MemoryOperations operations, const Markers &work) {
  std::set<GraphBlock *> blocks;
  for (const MemoryOperation *operation : operations) {
    --operation->allocation->block->holds;
    blocks.insert(operation->allocation->block.get());
  }
  for (GraphBlock *block : blocks) {
    block->work.dropFinished();
    block->work.add(work);
  }
}

void setAlive(const Ref<GraphAllocation> &allocation, bool isAlive) {
  if (isAlive)
    allocation->block->holds += state().alive.emplace(allocation->address, allocation).second;
  else
    allocation->block->holds -= state().alive.erase(allocation->address);
}

Status checkLifetimes(MemoryOperations operations, bool autoFree) {
  std::unordered_set<Address> made;
  for (const MemoryOperation *operation : operations) {
    Address address = operation->allocation->address;
    bool wasAlive = state().alive.contains(address);
    if (operation->allocates() && wasAlive && !autoFree)
      return invalidValue("an allocation of the graph's last launch has not been freed");
    if (operation->allocates())
      made.insert(address);
    else if (!wasAlive && !made.contains(address))
      return invalidValue("the graph frees memory that is not allocated");
  }
  return success;
}

Result<Device *> checkRequest(const CUDA_MEM_ALLOC_NODE_PARAMS_v2 &request, std::set<int> &users) {
  const CUmemPoolProps &pool = request.poolProps;
  Result<Device *> device = findDevice(pool.location.id);
  if (device.failed() || !request.bytesize ||
      enumValue(pool.allocType) != CU_MEM_ALLOCATION_TYPE_PINNED ||
      enumValue(pool.location.type) != CU_MEM_LOCATION_TYPE_DEVICE ||
      (request.accessDescCount && !request.accessDescs))
    return invalidValue("an allocation node needs a size, and pinned memory of a device");
  if (enumValue(pool.handleTypes))
    return fail(CUDA_ERROR_NOT_SUPPORTED, "a graph's memory cannot be shared");
  if (request.bytesize > (*device)->hardware.totalGlobalMem)
    return fail(CUDA_ERROR_OUT_OF_MEMORY, "the size is more than the device has");
  users = {(*device)->hipOrdinal};
  for (const CUmemAccessDesc &grant : std::span(request.accessDescs, request.accessDescCount)) {
    if (enumValue(grant.location.type) != CU_MEM_LOCATION_TYPE_DEVICE ||
        enumValue(grant.flags) != CU_MEM_ACCESS_FLAGS_PROT_READWRITE)
      return invalidValue("a graph's memory is given to devices, for reading and writing");
    Result<Device *> user = findDevice(grant.location.id);
    if (user.failed())
      return user;
    users.insert((*user)->hipOrdinal);
  }
  return device;
}

} // namespace

MemoryOperation::MemoryOperation(const CUgraphNodeParams &parameters,
                                 Ref<GraphAllocation> allocation)
    : Operation(parameters), allocation(std::move(allocation)) {
  if (allocates()) {
    std::span given(parameters.alloc.accessDescs, parameters.alloc.accessDescCount);
    access.assign(given.begin(), given.end());
    described.alloc.accessDescs = access.data();
  }
}

Found<const MemoryOperation> GraphArena::allocate(CUgraphNodeParams &parameters,
                                                  std::vector<const GraphNode *> before) {
  std::set<int> users;
  Result<Device *> device = checkRequest(parameters.alloc, users);
  if (device.failed())
    return device.status();
  size_t size = llvm::alignTo(parameters.alloc.bytesize, alignment);
  auto fits = [&](const Space &space) {
    return space.size >= size && &space.block->device == *device && space.block->users == users;
  };

  Space *space = &fresh;
  if (std::ranges::none_of(freedBy, [&](const auto &entry) { return fits(entry.second); }))
    before.clear();
  std::unordered_set<const GraphNode *> seen(before.begin(), before.end());
  for (size_t i = 0; i < before.size() && space == &fresh; ++i) {
    if (auto freed = freedBy.find(before[i]); freed != freedBy.end() && fits(freed->second))
      space = &freed->second;
    for (GraphNode::Edge edge : before[i]->dependencies)
      if (seen.insert(edge.node).second)
        before.push_back(edge.node);
  }

  std::lock_guard lock(state().mutex);
  if (!fits(*space)) {
    Found<GraphBlock> block = takeBlock(**device, users, size);
    if (block.failed())
      return block.status();
    fresh = {*block, (*block)->base, (*block)->size};
  }
  Ref<GraphAllocation> allocation(new GraphAllocation{space->block, space->start, size, id});
  space->start += size;
  space->size -= size;
  std::erase_if(freedBy, [](const auto &entry) { return !entry.second.size; });
  state().newest[allocation->address] = allocation;
  parameters.alloc.dptr = allocation->address;
  return std::make_shared<const MemoryOperation>(parameters, allocation);
}

Found<const MemoryOperation> GraphArena::free(const CUgraphNodeParams &parameters) {
  std::lock_guard lock(state().mutex);
  auto found = state().newest.find(parameters.free.dptr);
  Ref<GraphAllocation> allocation = found == state().newest.end() ? nullptr : found->second.lock();
  if (!allocation)
    return invalidValue("no allocation node has this address");
  std::set<uint64_t> &freers = allocation->freers;
  if (freers.contains(id) || freers.contains(allocation->owner) ||
      (id == allocation->owner && !freers.empty()))
    return invalidValue("the allocation has a free node already");
  freers.insert(id);
  return std::make_shared<const MemoryOperation>(parameters, allocation);
}

void GraphArena::noteNode(const GraphNode &node, const MemoryOperation &operation) {
  const GraphAllocation &allocation = *operation.allocation;
  if (!operation.allocates() && allocation.owner == id)
    freedBy[&node] = {allocation.block, allocation.address, allocation.size};
}

Status mapGraphMemory(MemoryOperations operations) {
  if (operations.empty())
    return success;
  std::lock_guard lock(state().mutex);
  Status status = hold(operations);
  releaseHolds(operations, {});
  return status;
}

Status launchWithGraphMemory(MemoryOperations operations, bool autoFree,
                             llvm::function_ref<Status(Markers &)> launch) {
  Markers work;
  if (operations.empty())
    return launch(work);
  std::unique_lock lock(state().mutex);
  if (Status status = checkLifetimes(operations, autoFree); status.failed())
    return status;
  Status status = hold(operations);
  if (status.ok()) {
    lock.unlock();
    status = launch(work);
    lock.lock();
  }
  if (status.ok())
    for (const MemoryOperation *operation : operations)
      setAlive(operation->allocation, operation->allocates());
  releaseHolds(operations, work);
  return status;
}

Status GraphMemoryOwner::free(Address address, Stream *stream) {

  Result<Markers> users = stream ? stream->record(Marker::Timing::Untimed) : Markers();
  if (users.failed())
    return users.status();
  std::lock_guard lock(state().mutex);
  auto found = state().alive.find(address);
  if (found == state().alive.end())
    return invalidValue("no launch has left an allocation at this address");
  Ref<GraphAllocation> allocation = found->second;
  allocation->block->work.add(*users);
  setAlive(allocation, false);
  return success;
}

Status trimGraphMemory(const Device &device) {
  if (Status status = checkGpuUsable(); status.failed())
    return status;
  std::lock_guard lock(state().mutex);
  return trim(device, false);
}

Status getGraphMemoryAttribute(const Device &device, int which, void *value) {
  std::lock_guard lock(state().mutex);
  const Usage &usage = state().usage[&device];
  const uint64_t byAttribute[] = {usage.now, usage.peakUsed, usage.now, usage.peakReserved};
  if (unsigned(which) >= std::size(byAttribute))
    return invalidValue("there is no such attribute of graph memory");
  std::memcpy(value, &byAttribute[which], sizeof(uint64_t));
  return success;
}

Status setGraphMemoryAttribute(const Device &device, int which, const void *value) {
  uint64_t given = 1;
  if (which == CU_GRAPH_MEM_ATTR_USED_MEM_HIGH || which == CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH)
    std::memcpy(&given, value, sizeof given);
  if (given)
    return invalidValue("only the high marks of graph memory can be set, and only to 0");
  std::lock_guard lock(state().mutex);
  Usage &usage = state().usage[&device];
  (which == CU_GRAPH_MEM_ATTR_USED_MEM_HIGH ? usage.peakUsed : usage.peakReserved) = usage.now;
  return success;
}

} // namespace redscale
