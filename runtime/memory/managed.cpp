// HIP discards hints on systems where pages cannot migrate. So we store them here for queries, and
// pass them on to HIP only where pages can migrate.
#include "runtime/memory/managed.h"

#include "runtime/context/context.h"
#include "runtime/context/host_function.h"
#include "runtime/device/device.h"
#include "runtime/device/location.h"
#include "runtime/device/memory_attributes.h"
#include "runtime/hip/library.h"
#include "runtime/hip/new_signal.h"
#include "runtime/memory/memory.h"

#include <cstring>
#include <map>
#include <sched.h>
#include <set>
#include <thread>

namespace redscale {
namespace {

constexpr CUmemLocation nowhere{CU_MEM_LOCATION_TYPE_INVALID, CU_DEVICE_INVALID};

struct PageHints {
  bool readMostly = false;
  CUmemLocation preferred = nowhere, prefetched = nowhere;
  /// Device ordinals, and CU_DEVICE_CPU for the host.
  std::set<int> accessedBy;

  void intersectWith(const PageHints &other) {
    readMostly &= other.readMostly;
    for (CUmemLocation PageHints::*place : {&PageHints::preferred, &PageHints::prefetched})
      if ((this->*place).type != (other.*place).type || (this->*place).id != (other.*place).id)
        this->*place = nowhere;
    std::erase_if(accessedBy, [&](int device) { return !other.accessedBy.contains(device); });
  }
};

AddressRange wholePages(AddressRange range) {
  Address first = range.base & -hostPageSize;
  return {first, (range.base + range.size - first + hostPageSize - 1) & -hostPageSize};
}

} // namespace

class ManagedHints {
public:
  void change(AddressRange range, llvm::function_ref<void(PageHints &)> edit) {
    std::lock_guard lock(mutex);
    range = wholePages(range);
    for (auto end = splitAt(range.base + range.size), run = splitAt(range.base); run != end; ++run)
      edit(run->second);
  }

  /// Returns the hints that all pages of the range have in common.
  PageHints commonTo(AddressRange range) {
    std::lock_guard lock(mutex);
    auto run = std::prev(runs.upper_bound(range.base));
    PageHints common = run->second;
    for (++run; run != runs.end() && run->first < range.base + range.size; ++run)
      common.intersectWith(run->second);
    return common;
  }

private:
  std::map<Address, PageHints>::iterator splitAt(Address address) {
    return runs.emplace(address, std::prev(runs.upper_bound(address))->second).first;
  }

  std::mutex mutex;
  /// Runs of pages that have the same hints, by their start.
  std::map<Address, PageHints> runs{{0, {}}};
};

namespace {

struct DeclaredVariables {
  std::mutex mutex;
  /// The size of each variable, by its base address.
  std::map<Address, size_t, std::greater<>> sizes;
};
DeclaredVariables &declared() {
  static auto *all = new DeclaredVariables;
  return *all;
}

std::optional<AddressRange> declaredVariableAt(Address address) {
  std::lock_guard lock(declared().mutex);
  auto entry = declared().sizes.lower_bound(address);
  if (entry == declared().sizes.end() || address - entry->first >= entry->second)
    return std::nullopt;
  return AddressRange{entry->first, entry->second};
}

struct Managed {
  AddressRange whole;
  Ref<ManagedHints> hints;
  bool canMove;
};

Result<Managed> findManaged(Context &context, AddressRange range) {
  std::optional<Allocation> found =
      findOrRegister(range.base, [&] { return Found<Context>(context.shared_from_this()); });
  if (!found || !found->isManaged())
    return invalidValue("the address is not in managed memory");
  if (!range.size || range.size > found->end() - range.base)
    return invalidValue("the range is empty, or goes past the end of its allocation");
  // Managed variables are registered memory, which never moves.
  return Managed{{found->base, found->size},
                 found->hints,
                 found->kind != Allocation::Kind::Registered && managedMemoryMigrates()};
}

CUmemLocation locationOf(int device) {
  return {device == CU_DEVICE_CPU ? CU_MEM_LOCATION_TYPE_HOST : CU_MEM_LOCATION_TYPE_DEVICE,
          device};
}

int ordinalOf(const CUmemLocation &location) {
  return isOnHost(location) ? CU_DEVICE_CPU : location.id;
}

/// Normalises a location to the form in which queries return it.
CUmemLocation canonical(CUmemLocation location) {
  if (location.type != CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT)
    return location.type == CU_MEM_LOCATION_TYPE_HOST ? locationOf(CU_DEVICE_CPU) : location;
  unsigned node = 0;
  getcpu(nullptr, &node);
  return {CU_MEM_LOCATION_TYPE_HOST_NUMA, int(node)};
}

bool namesLocation(int advice) {
  return advice == CU_MEM_ADVISE_SET_PREFERRED_LOCATION ||
         advice == CU_MEM_ADVISE_SET_ACCESSED_BY || advice == CU_MEM_ADVISE_UNSET_ACCESSED_BY;
}

void follow(int advice, const CUmemLocation &location, PageHints &page) {
  switch (advice) {
  case CU_MEM_ADVISE_SET_READ_MOSTLY:
  case CU_MEM_ADVISE_UNSET_READ_MOSTLY:
    page.readMostly = advice == CU_MEM_ADVISE_SET_READ_MOSTLY;
    break;
  case CU_MEM_ADVISE_SET_PREFERRED_LOCATION:
  case CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION:
    page.preferred = location;
    break;
  case CU_MEM_ADVISE_SET_ACCESSED_BY:
    page.accessedBy.insert(ordinalOf(location));
    break;
  default:
    page.accessedBy.erase(ordinalOf(location));
  }
}

/// One prefetch. It calls ROCr directly, because hipMemPrefetchAsync makes the host wait for the
/// stream.
struct Migration {
  AddressRange pages;
  hsa_agent_t target;

  /// Counts the migrations that have started and not finished.
  static hsa_signal_t inFlight() {
    static const hsa_signal_t signal = newSignal();
    return signal;
  }

  Status start() const {
    hip::api().hsa_signal_add_relaxed(inFlight(), 1);
    if (!hip::api().hsa_amd_svm_prefetch_async(pointerTo(pages.base), pages.size, target, 0,
                                               nullptr, inFlight()))
      return success;
    hip::api().hsa_signal_add_relaxed(inFlight(), -1);
    return fail(CUDA_ERROR_UNKNOWN, "ROCr refused to move the pages");
  }

  Status startAfter(Stream &stream) const {
    auto run = [](void *data) {
      if (Status status = std::unique_ptr<Migration>(static_cast<Migration *>(data))->start();
          status.failed())
        logFailure("a prefetch", status);
    };
    auto *copy = new Migration(*this);
    Status status = launchHostFunction(stream, run, copy);
    if (status.failed())
      delete copy;
    return status;
  }
};

hsa_agent_t agentAt(const CUmemLocation &location, const Device &near) {
  if (isDevice(location))
    return devices()[location.id]->agent;
  hsa_agent_t host{};
  hip::api().hsa_agent_get_info(near.agent, hsa_agent_info_t(HSA_AMD_AGENT_INFO_NEAREST_CPU),
                                &host);
  return host;
}

/// Lists the accessors as the ACCESSED_BY attribute does: devices first, then the host.
std::vector<int> listOf(const std::set<int> &accessors, size_t length) {
  std::vector<int> list(accessors.lower_bound(0), accessors.end());
  if (accessors.contains(CU_DEVICE_CPU))
    list.push_back(CU_DEVICE_CPU);
  list.resize(length, CU_DEVICE_INVALID);
  return list;
}

Result<int> valueOf(const PageHints &hints, int which) {
  switch (which) {
  case CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY:
    return hints.readMostly;
  case CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION:
    return ordinalOf(hints.preferred);
  case CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE:
    return hints.preferred.type;
  case CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_ID:
    return hints.preferred.id;
  case CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION:
    return ordinalOf(hints.prefetched);
  case CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE:
    return hints.prefetched.type;
  case CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID:
    return hints.prefetched.id;
  default:
    return invalidValue("there is no such range attribute");
  }
}

} // namespace

bool managedMemoryMigrates() { return hasSystemFeature(HSA_AMD_SYSTEM_INFO_SVM_SUPPORTED); }

Ref<ManagedHints> newManagedHints() { return std::make_shared<ManagedHints>(); }

void declareManagedVariable(AddressRange storage) {
  std::lock_guard lock(declared().mutex);
  declared().sizes[storage.base] = storage.size;
}

void forgetManagedVariable(Address base) {
  std::lock_guard lock(declared().mutex);
  declared().sizes.erase(base);
}

std::optional<Allocation> findOrRegister(Address address,
                                         llvm::function_ref<Found<Context>()> current) {
  if (std::optional<AddressRange> variable = declaredVariableAt(address))
    if (Found<Context> context = current(); context.ok())
      (void)registerManagedVariable(**context, variable->base, variable->size);
  return addressSpace::find(address);
}

Status advise(Context &context, AddressRange range, int advice, int device) {
  if (namesLocation(advice) && device != CU_DEVICE_CPU)
    if (Status status = findDevice(device).status(); status.failed())
      return status;
  return advise(context, range, advice, locationOf(device));
}

Status advise(Context &context, AddressRange range, int advice, CUmemLocation location) {
  if (advice < CU_MEM_ADVISE_SET_READ_MOSTLY || advice > CU_MEM_ADVISE_UNSET_ACCESSED_BY)
    return invalidValue("there is no such advice");
  if (namesLocation(advice) || !(isDevice(location) || isOnHost(location)))
    if (Status status = checkLocation(location); status.failed())
      return status;
  location = namesLocation(advice) ? canonical(location) : nowhere;
  if (advice >= CU_MEM_ADVISE_SET_ACCESSED_BY && location.type == CU_MEM_LOCATION_TYPE_HOST_NUMA)
    return invalidValue("memory is accessed by the host as a whole, not by a NUMA node");
  Result<Managed> found = findManaged(context, range);
  if (found.failed())
    return found.status();
  int forHip = isDevice(location) ? devices()[location.id]->hipOrdinal : CU_DEVICE_CPU;
  if (found->canMove)
    if (Status status = hip::check(hip::api().hipMemAdvise(pointerTo(range.base), range.size,
                                                           CUmem_advise(advice), forHip));
        status.failed())
      return status;
  found->hints->change(range, [&](PageHints &page) { follow(advice, location, page); });
  return success;
}

Status prefetch(Stream &stream, AddressRange range, int device) {
  return prefetch(stream, range, locationOf(device), 0);
}

Status prefetch(Stream &stream, AddressRange range, CUmemLocation location, unsigned flags) {
  if (flags)
    return invalidValue("the flags must be 0");
  if (Status status =
          isDevice(location) ? findDevice(location.id).status() : checkLocation(location);
      status.failed())
    return status;
  Result<Managed> found = findManaged(*stream.context, range);
  if (found.failed())
    return found.status();
  Result<Markers> earlier = stream.record(Marker::Timing::Untimed);
  if (earlier.failed())
    return earlier.status();
  if (found->canMove) {
    Migration migration{wholePages(range), agentAt(location, stream.context->device)};
    if (Status status = earlier->empty() ? migration.start() : migration.startAfter(stream);
        status.failed())
      return status;
  }
  found->hints->change(
      range, [target = canonical(location)](PageHints &page) { page.prefetched = target; });
  return success;
}

Status checkPrefetch(Context &context, AddressRange range, CUmemLocation location) {
  Status status = checkLocation(location);
  return status.failed() ? status : findManaged(context, range).status();
}

void awaitPrefetches() {
  while (managedMemoryMigrates() && hip::canRelease() &&
         hip::api().hsa_signal_load_scacquire(Migration::inFlight()) > 0)
    std::this_thread::sleep_for(std::chrono::microseconds(100));
}

Status attach(Found<Stream> stream, bool isNullStream, AddressRange range, unsigned flags) {
  if (stream.failed())
    return stream.status();
  if (flags != CU_MEM_ATTACH_GLOBAL && flags != CU_MEM_ATTACH_HOST && flags != CU_MEM_ATTACH_SINGLE)
    return invalidValue("memory is attached globally, to the host, or to a single stream");
  if (flags == CU_MEM_ATTACH_SINGLE && isNullStream && (*stream)->role == Stream::Role::Legacy)
    return invalidValue("memory cannot be attached to the null stream alone");
  Result<Managed> found = findManaged(*(*stream)->context, {range.base, 1});
  if (found.failed())
    return found.status();
  if (found->whole.base != range.base || (range.size && range.size != found->whole.size))
    return invalidValue("only a whole allocation can be attached");
  return (*stream)->record(Marker::Timing::Untimed).status();
}

Status readRangeAttribute(Context &context, AddressRange range, int which, void *data,
                          size_t dataSize) {
  bool isList = which == CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY;
  if (!data || !dataSize || (isList ? dataSize % sizeof(int) : dataSize != sizeof(int)))
    return invalidValue("the result is null, or its size does not suit the attribute");
  Result<Managed> found = findManaged(context, range);
  if (found.failed())
    return found.status();
  PageHints hints = found->hints->commonTo(range);
  if (!isList)
    return valueOf(hints, which).storeIn(*static_cast<int *>(data));
  std::memcpy(data, listOf(hints.accessedBy, dataSize / sizeof(int)).data(), dataSize);
  return success;
}

} // namespace redscale
