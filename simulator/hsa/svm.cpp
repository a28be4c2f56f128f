// Pages never migrate here, so only the access attributes have an effect. The others are just
// stored.
#include "simulator/hsa/svm.h"

#include "simulator/device/address_space.h"
#include "simulator/device/settings.h"
#include "simulator/hsa/query.h"
#include "simulator/hsa/signal.h"

#include <sys/mman.h>

#include <cerrno>
#include <set>

namespace redscale::sim {
namespace {

struct Page {
  uint64_t preferredAgent = 0, prefetchAgent = 0;
  DeviceSet accessible = 0, inPlace = 0;
  bool readMostly = false, coarseGrained = false;
};

struct Ranges {
  std::mutex mutex;
  std::map<uint64_t, std::vector<Page>> byBegin;
};

Ranges &ranges() { return immortal<Ranges>(); }

// The kernel driver is notified of an munmap, but we are not. So we mlock the first page of each
// range: the lock disappears with the mapping, and msync can test for it.
bool mark(uint64_t page) {
  return mlock2(reinterpret_cast<void *>(page), pageSize, MLOCK_ONFAULT) == 0;
}

bool isMarked(uint64_t page) {
  return msync(reinterpret_cast<void *>(page), pageSize, MS_INVALIDATE) != 0 && errno == EBUSY;
}

void dropUnmapped() {
  std::erase_if(ranges().byBegin, [](const auto &range) {
    return !isMarked(range.first) && removeRegion(Region::Kind::Svm, range.first);
  });
}

// Registers the pages from `begin` up to `end`, or up to the next range if that comes first.
bool addRange(uint64_t begin, uint64_t end) {
  auto next = ranges().byBegin.lower_bound(begin);
  size_t size = (next == ranges().byBegin.end() ? end : std::min(end, next->first)) - begin;
  std::optional<Region> other = findRegion(begin);
  if ((other && other->kind != Region::Kind::Locked) ||
      msync(reinterpret_cast<void *>(begin), size, MS_ASYNC) != 0 || !mark(begin))
    return false;
  ranges().byBegin.emplace(begin, size / pageSize);
  addRegion({Region::Kind::Svm, begin, size, &agents().front()});
  return true;
}

// Visits the pages of a span, and then updates the GPUs' access. Access is kept per range, so a GPU
// that may use one page of a range may use them all.
template <class F> hsa_status_t forEachPage(const void *pointer, size_t size, F visit) {
  uint64_t address = addressOf(pointer) / pageSize * pageSize;
  uint64_t end = alignUp(addressOf(pointer) + size, pageSize);
  if (!settings().sharedVirtualMemory || size == 0 || end <= address)
    return HSA_STATUS_ERROR;
  std::lock_guard lock(ranges().mutex);
  dropUnmapped();
  while (address < end) {
    auto next = ranges().byBegin.upper_bound(address);
    if (next == ranges().byBegin.begin() ||
        (address - std::prev(next)->first) / pageSize >= std::prev(next)->second.size()) {
      if (!addRange(address, end))
        return HSA_STATUS_ERROR;
      continue;
    }
    auto &[begin, pages] = *std::prev(next);
    DeviceSet devices = 0;
    for (size_t i = 0; i < pages.size(); ++i) {
      if (begin + i * pageSize == address && address < end) {
        visit(pages[i]);
        address += pageSize;
      }
      devices |= pages[i].accessible;
    }
    setRegionAccess(Region::Kind::Svm, begin, devices, devices);
  }
  return HSA_STATUS_SUCCESS;
}

bool isAccess(uint64_t attribute) {
  return attribute == HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE ||
         attribute == HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE_IN_PLACE ||
         attribute == HSA_AMD_SVM_ATTRIB_AGENT_NO_ACCESS;
}

hsa_status_t checkSetting(const hsa_amd_svm_attribute_pair_t &pair) {
  if (pair.attribute == HSA_AMD_SVM_ATTRIB_READ_MOSTLY)
    return HSA_STATUS_SUCCESS;
  if (pair.attribute == HSA_AMD_SVM_ATTRIB_GLOBAL_FLAG)
    return pair.value < HSA_AMD_SVM_GLOBAL_FLAG_INDETERMINATE ? HSA_STATUS_SUCCESS
                                                              : HSA_STATUS_ERROR_INVALID_ARGUMENT;
  bool isLocation = pair.attribute == HSA_AMD_SVM_ATTRIB_PREFERRED_LOCATION;
  if (!isLocation && !isAccess(pair.attribute))
    return unknownAttribute("hsa_amd_svm_attributes_set", pair.attribute);
  return Agent::find({pair.value}) || (isLocation && pair.value == 0)
             ? HSA_STATUS_SUCCESS
             : HSA_STATUS_ERROR_INVALID_AGENT;
}

void apply(const hsa_amd_svm_attribute_pair_t &pair, Page &page) {
  auto assign = [&](DeviceSet &set, bool member) {
    DeviceSet device = Agent::find({pair.value})->asSet();
    set = member ? set | device : set & ~device;
  };
  if (isAccess(pair.attribute)) {
    assign(page.accessible, pair.attribute != HSA_AMD_SVM_ATTRIB_AGENT_NO_ACCESS);
    assign(page.inPlace, pair.attribute == HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE_IN_PLACE);
  } else if (pair.attribute == HSA_AMD_SVM_ATTRIB_READ_MOSTLY) {
    page.readMostly = pair.value != 0;
  } else if (pair.attribute == HSA_AMD_SVM_ATTRIB_GLOBAL_FLAG) {
    page.coarseGrained = pair.value == HSA_AMD_SVM_GLOBAL_FLAG_COARSE_GRAINED;
  } else {
    page.preferredAgent = pair.value;
  }
}

// What all the pages of a range agree on.
struct Summary {
  std::optional<Page> common;
  bool anyCoarseGrained = false;

  void add(const Page &page) {
    Page &all = common ? *common : common.emplace(page);
    all.preferredAgent = all.preferredAgent == page.preferredAgent ? page.preferredAgent : 0;
    all.prefetchAgent = all.prefetchAgent == page.prefetchAgent ? page.prefetchAgent : 0;
    all.accessible &= page.accessible;
    all.inPlace &= page.inPlace;
    all.readMostly &= page.readMostly;
    all.coarseGrained &= page.coarseGrained;
    anyCoarseGrained |= page.coarseGrained;
  }

  hsa_status_t fillIn(hsa_amd_svm_attribute_pair_t &pair) const {
    switch (pair.attribute) {
    case HSA_AMD_SVM_ATTRIB_READ_MOSTLY:
      return answer<uint64_t>(&pair.value, common->readMostly);
    case HSA_AMD_SVM_ATTRIB_PREFERRED_LOCATION:
      return answer(&pair.value, common->preferredAgent);
    case HSA_AMD_SVM_ATTRIB_PREFETCH_LOCATION:
      return answer(&pair.value, common->prefetchAgent);
    case HSA_AMD_SVM_ATTRIB_GLOBAL_FLAG:
      return answer<uint64_t>(&pair.value,
                              common->coarseGrained ? HSA_AMD_SVM_GLOBAL_FLAG_COARSE_GRAINED
                              : anyCoarseGrained    ? HSA_AMD_SVM_GLOBAL_FLAG_INDETERMINATE
                                                    : HSA_AMD_SVM_GLOBAL_FLAG_FINE_GRAINED);
    case HSA_AMD_SVM_ATTRIB_ACCESS_QUERY: {
      const Agent *agent = Agent::find({pair.value});
      if (!agent)
        return HSA_STATUS_ERROR_INVALID_AGENT;
      bool accessible = !agent->isGpu() || common->accessible & agent->asSet();
      pair.attribute = common->inPlace & agent->asSet()
                           ? HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE_IN_PLACE
                       : accessible ? HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE
                                    : HSA_AMD_SVM_ATTRIB_AGENT_NO_ACCESS;
      return HSA_STATUS_SUCCESS;
    }
    default:
      return unknownAttribute("hsa_amd_svm_attributes_get", pair.attribute);
    }
  }
};

} // namespace

void dropUnmappedSvm() {
  if (!settings().sharedVirtualMemory)
    return;
  std::lock_guard lock(ranges().mutex);
  dropUnmapped();
}

} // namespace redscale::sim

using namespace redscale::sim;

hsa_status_t hsa_amd_svm_attributes_set(void *pointer, size_t size,
                                        hsa_amd_svm_attribute_pair_t *list, size_t count) {
  std::set<uint64_t> seen; // attributes, and the agents whose access is set
  for (const auto &pair : std::span(list, count)) {
    if (hsa_status_t status = checkSetting(pair))
      return status;
    if (!seen.insert(isAccess(pair.attribute) ? pair.value : pair.attribute).second)
      return HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS;
  }
  return forEachPage(pointer, size, [&](Page &page) {
    for (const auto &pair : std::span(list, count))
      apply(pair, page);
  });
}

hsa_status_t hsa_amd_svm_attributes_get(void *pointer, size_t size,
                                        hsa_amd_svm_attribute_pair_t *list, size_t count) {
  Summary summary;
  hsa_status_t status = forEachPage(pointer, size, [&](const Page &page) { summary.add(page); });
  for (size_t i = 0; i < count && status == HSA_STATUS_SUCCESS; ++i)
    status = summary.fillIn(list[i]);
  return status;
}

hsa_status_t hsa_amd_svm_prefetch_async(void *pointer, size_t size, hsa_agent_t agent,
                                        uint32_t count, const hsa_signal_t *dependencies,
                                        hsa_signal_t completion) {
  if (!Agent::find(agent))
    return HSA_STATUS_ERROR_INVALID_AGENT;
  hsa_status_t status =
      forEachPage(pointer, size, [&](Page &page) { page.prefetchAgent = agent.handle; });
  if (status == HSA_STATUS_SUCCESS)
    afterSignals({dependencies, count}, [completion] { completeSignal(completion, timestamp()); });
  return status;
}
