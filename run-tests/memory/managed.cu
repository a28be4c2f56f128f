// Advice, prefetching and attachment for managed memory, and what a range then says of itself.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/managed.expected -
#include "../Inputs/gate.h"

constexpr size_t page = 4096;
constexpr cudaMemLocation gpu{cudaMemLocationTypeDevice, 0}, host{cudaMemLocationTypeHost, 0},
    node{cudaMemLocationTypeHostNuma, 0};

static char *managedPages(size_t count) {
  char *pointer = nullptr;
  NEED(cudaMallocManaged(&pointer, count * page));
  return pointer;
}

/// Every attribute of a range, in order.
static std::string hints(const void *start, size_t size) {
  std::string text;
  for (int which = 1; which <= 8; ++which) {
    int values[3] = {9, 9, 9};
    int count = which == cudaMemRangeAttributeAccessedBy ? 3 : 1;
    NEED(cudaMemRangeGetAttribute(values, count * sizeof(int), cudaMemRangeAttribute(which), start,
                                  size));
    for (int i = 0; i < count; ++i)
      text += (i ? "," : text.empty() ? "" : " ") + std::to_string(values[i]);
  }
  return text;
}
#define SEE_HINTS(...) std::printf("  hints(%s): %s\n", #__VA_ARGS__, hints(__VA_ARGS__).c_str())

__managed__ int variable[4];

SCENARIO(advice) {
  char *memory = managedPages(8);
  SEE(attribute(CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS));
  SEE_HINTS(memory, 8 * page);
  SEE(cudaMemAdvise(memory + page + 1, page, cudaMemAdviseSetReadMostly, 77));
  SEE_HINTS(memory + page, 2 * page);
  SEE_HINTS(memory + page - 1, 2);
  SEE(cuMemAdvise(address(memory), 2 * page, CU_MEM_ADVISE_UNSET_READ_MOSTLY, 0));
  SEE_HINTS(memory + page, 1);
  SEE_HINTS(memory + 2 * page, 1);
  SEE(cudaMemAdvise(memory, 8 * page, cudaMemAdviseSetPreferredLocation, 0));
  SEE(cudaMemAdvise(memory, page, cudaMemAdviseSetPreferredLocation, cudaCpuDeviceId));
  SEE_HINTS(memory, page);
  SEE_HINTS(memory + page, 6 * page);
  SEE_HINTS(memory, 2 * page);
  SEE(cudaMemAdvise(memory + 6 * page, 1, cudaMemAdviseSetPreferredLocation, host));
  SEE_HINTS(memory + 6 * page, 2 * page);
  SEE(cudaMemAdvise(memory, 8 * page, cudaMemAdviseUnsetPreferredLocation, 0));
  SEE(cuMemAdvise_v2(address(memory), 8 * page, CU_MEM_ADVISE_SET_ACCESSED_BY,
                     {CU_MEM_LOCATION_TYPE_DEVICE, 0}));
  SEE(cudaMemAdvise(memory, page, cudaMemAdviseSetAccessedBy, host));
  SEE_HINTS(memory, page);
  SEE_HINTS(memory, 8 * page);
  SEE(cudaMemAdvise(memory, page, cudaMemAdviseUnsetAccessedBy, gpu));
  SEE_HINTS(memory, page);
  SEE_HINTS(memory, 8 * page);

  SEE(cudaMemAdvise(memory, 0, cudaMemAdviseSetReadMostly, 0));
  SEE(cudaMemAdvise(nullptr, 1, cudaMemAdviseSetReadMostly, 0));
  SEE(cudaMemAdvise(memory, 8 * page + 1, cudaMemAdviseSetReadMostly, 0));
  SEE(cudaMemAdvise(memory, 1, bogus<cudaMemoryAdvise>(), 0));
  SEE(cudaMemAdvise(deviceArray<int>(4), 4, cudaMemAdviseSetReadMostly, 0));
  SEE(cudaMemAdvise(pinnedArray<int>(4), 4, cudaMemAdviseSetReadMostly, 0));
  for (int advice = 1; advice <= 6; ++advice) {
    auto which = cudaMemoryAdvise(advice);
    std::printf("  advice %d: %d %d;", advice, cudaMemAdvise(memory, 1, which, 77),
                cuMemAdvise(address(memory), 1, CUmem_advise(advice), -2));
    for (cudaMemLocation location : {cudaMemLocation{cudaMemLocationTypeInvalid, 0},
                                     {cudaMemLocationTypeDevice, 77},
                                     {cudaMemLocationTypeDevice, -1},
                                     {cudaMemLocationTypeHost, 77},
                                     node,
                                     {cudaMemLocationTypeHostNuma, 77},
                                     {cudaMemLocationTypeHostNumaCurrent, 77}})
      std::printf(" %d", cudaMemAdvise(memory, 1, which, location));
    std::printf("\n");
  }

  SEE(cudaMemAdvise(variable, sizeof variable, cudaMemAdviseSetReadMostly, 0));
  SEE_HINTS(variable, sizeof variable);
  NEED(cudaFree(memory));
  SEE_HINTS(managedPages(8), 8 * page);
}

SCENARIO(queries) {
  char *memory = managedPages(2);
  int values[2] = {9, 9};
  constexpr auto readMostly = cudaMemRangeAttributeReadMostly;
  SEE(cudaMemRangeGetAttribute(nullptr, 4, readMostly, memory, 1));
  SEE(cudaMemRangeGetAttribute(values, 8, readMostly, memory, 1));
  SEE(cudaMemRangeGetAttribute(values, 4, readMostly, memory, 0));
  SEE(cudaMemRangeGetAttribute(values, 4, readMostly, memory, 2 * page + 1));
  SEE(cudaMemRangeGetAttribute(values, 4, readMostly, deviceArray<int>(4), 4));
  SEE(cudaMemRangeGetAttribute(values, 4, bogus<cudaMemRangeAttribute>(), memory, 1));
  SEE(cudaMemRangeGetAttribute(values, 6, cudaMemRangeAttributeAccessedBy, memory, 1));
  SEE(cudaMemRangeGetAttribute(values, 0, cudaMemRangeAttributeAccessedBy, memory, 1));
  NEED(cudaMemAdvise(memory, 1, cudaMemAdviseSetReadMostly, 0));
  SEE(cuMemRangeGetAttribute(values, 4, CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY, address(memory), 1));
  SEE(values[0]);

  void *slots[] = {&values[1], &values[0]};
  size_t sizes[] = {4, 4};
  cudaMemRangeAttribute which[] = {readMostly, cudaMemRangeAttributePreferredLocation};
  CUmem_range_attribute swapped[] = {CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION,
                                     CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY};
  SEE(cudaMemRangeGetAttributes(slots, sizes, which, 2, memory, 1));
  SEE(values[0] * 10 + values[1]);
  SEE(cuMemRangeGetAttributes(slots, sizes, swapped, 2, address(memory), 1));
  SEE(values[0] * 10 + values[1]);
  SEE(cudaMemRangeGetAttributes(slots, sizes, which, 0, memory, 1));
  SEE(cudaMemRangeGetAttributes(slots, nullptr, which, 2, memory, 1));
  slots[1] = nullptr;
  SEE(cudaMemRangeGetAttributes(slots, sizes, which, 2, memory, 1));
}

SCENARIO(prefetching) {
  char *memory = managedPages(8);
  cudaStream_t stream = newStream();
  int *flag = reinterpret_cast<int *>(memory);
  std::memset(memory, 0, 8 * page);
  flag[1] = 7;
  SEE(cudaMemPrefetchAsync(memory, 8 * page, 0, stream));
  raiseFlag<<<1, 1, 0, stream>>>(flag);
  SEE(cuMemPrefetchAsync(address(memory + 1), page, CU_DEVICE_CPU, stream));
  SEE(cudaMemPrefetchAsync(memory + 7 * page, page, node, 0, stream));
  SEE(cuMemPrefetchAsync_v2(address(memory + 6 * page), 1, {CU_MEM_LOCATION_TYPE_HOST, 0}, 0,
                            stream));
  SEE(cudaStreamSynchronize(stream));
  SEE(flag[0] * 10 + flag[1]);
  SEE_HINTS(memory, 2 * page);
  SEE_HINTS(memory + 2 * page, 4 * page);
  SEE_HINTS(memory + 6 * page, page);
  SEE_HINTS(memory + 7 * page, page);
  SEE_HINTS(memory, 8 * page);

  SEE(cudaMemPrefetchAsync(memory, 0, 0, stream));
  SEE(cudaMemPrefetchAsync(nullptr, 0, 0, stream));
  SEE(cudaMemPrefetchAsync(memory, 8 * page + 1, 0, stream));
  SEE(cudaMemPrefetchAsync(memory, 1, 77, stream));
  SEE(cuMemPrefetchAsync(address(memory), 1, -2, stream));
  SEE(cudaMemPrefetchAsync(deviceArray<int>(4), 4, 0, stream));
  SEE(cudaMemPrefetchAsync(pinnedArray<int>(4), 4, 0, stream));
  SEE(cudaMemPrefetchAsync(memory, 1, gpu, 1, stream));
  for (cudaMemLocation location : {cudaMemLocation{cudaMemLocationTypeInvalid, 0},
                                   {cudaMemLocationTypeDevice, 77},
                                   {cudaMemLocationTypeDevice, -1},
                                   {cudaMemLocationTypeHostNuma, 77},
                                   {cudaMemLocationTypeHostNumaCurrent, 77}})
    SEE(cudaMemPrefetchAsync(memory, 1, location, 0, stream));
  SEE(cudaMemPrefetchAsync(variable, sizeof variable, 0, stream));

  cudaGetLastError();
  Gate gate;
  gate.hold(stream);
  SEE(gate.returnsWhileShut([&] { cudaMemPrefetchAsync(memory, page, 0, stream); }));
}

SCENARIO(attaching) {
  int *memory = nullptr;
  NEED(cudaMallocManaged(&memory, 100, cudaMemAttachHost));
  cudaStream_t stream = newStream(), blocking = newStream(cudaStreamDefault);
  SEE(cuStreamAttachMemAsync(stream, address(memory), 0, 3));
  SEE(cudaStreamAttachMemAsync(stream, memory, 50));
  SEE(cudaStreamAttachMemAsync(stream, memory, 101));
  SEE(cudaStreamAttachMemAsync(stream, memory + 1));
  SEE(cudaStreamAttachMemAsync(stream, deviceArray<int>(4)));
  SEE(cudaStreamAttachMemAsync(stream, pinnedArray<int>(4)));
  SEE(cudaStreamAttachMemAsync(nullptr, memory));
  SEE(cudaStreamAttachMemAsync(cudaStreamLegacy, memory));
  SEE(cudaStreamAttachMemAsync(cudaStreamPerThread, memory));
  SEE(cudaStreamAttachMemAsync(nullptr, memory, 0, cudaMemAttachHost));
  SEE(cudaStreamAttachMemAsync(stream, variable));
  SEE(cuStreamAttachMemAsync(blocking, address(memory), 100, CU_MEM_ATTACH_GLOBAL));
  SEE(cudaStreamAttachMemAsync(stream, memory, 100));

  // The host and the memory's stream share it while another stream is busy.
  cudaGetLastError();
  Gate gate;
  gate.hold(blocking);
  memory[0] = 0;
  memory[1] = 4;
  raiseFlag<<<1, 1, 0, stream>>>(memory);
  SEE(cudaStreamSynchronize(stream));
  SEE(memory[0] * 10 + memory[1]);
  SEE(cudaStreamAttachMemAsync(nullptr, memory, 0, cudaMemAttachGlobal));
  SEE(gate.passes(newStream(cudaStreamDefault)));
}
