// Memory of every kind, and what happens when a kernel strays from it.
#include "simulator/tests/harness.h"

#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <fstream>
#include <numeric>
#include <thread>

using namespace harness;
using namespace std::chrono_literals;

namespace {

constexpr size_t page = 4096, megabyte = 1 << 20;

uint64_t available() {
  uint64_t bytes = 0;
  expectStatus(
      hsa_agent_get_info(gpu(), hsa_agent_info_t(HSA_AMD_AGENT_INFO_MEMORY_AVAIL), &bytes));
  return bytes;
}

char *deviceBytes(size_t size, hsa_agent_t agent = gpu()) {
  void *memory = nullptr;
  expectStatus(hsa_amd_memory_pool_allocate(firstPool(agent), size, 0, &memory));
  return static_cast<char *>(memory);
}

hsa_amd_pointer_info_t pointerInfo(const void *pointer) {
  hsa_amd_pointer_info_t info{.size = sizeof info};
  expectStatus(hsa_amd_pointer_info(pointer, &info, nullptr, nullptr, nullptr));
  return info;
}

void countInto(const Program &program, void *word, uint32_t groups) {
  Queue queue;
  waitFor(queue.launch(program, "count_groups", Grid::of(groups), word));
}

uint32_t readWord(const Program &program, const void *word) {
  uint32_t *copy = sharedWords(1);
  Queue queue;
  waitFor(queue.launch(program, "copy_word", Grid::of(1), copy, word));
  return *copy;
}

// Handles the memory fault that `provoke` must cause, and returns its description.
hsa_amd_gpu_memory_fault_info_t faultOf(const std::function<hsa_signal_t(Queue &)> &provoke) {
  static hsa_amd_gpu_memory_fault_info_t info;
  static std::atomic<bool> raised = false;
  auto claim = [](const hsa_amd_event_t *event, void *) {
    expect(event->event_type == HSA_AMD_GPU_MEMORY_FAULT_EVENT);
    info = event->memory_fault;
    raised = true;
    return HSA_STATUS_SUCCESS;
  };
  expectStatus(hsa_amd_register_system_event_handler(claim, nullptr));
  Queue queue;
  hsa_signal_t done = provoke(queue);
  expectSoon([] { return raised.load(); });
  expect(!isDone(done) && queue.error == HSA_STATUS_SUCCESS && info.agent.handle == gpu().handle);
  return info;
}

void expectWriteFaults(const Program &program, void *word,
                       uint32_t reason = HSA_AMD_MEMORY_FAULT_PAGE_NOT_PRESENT) {
  auto info = faultOf(
      [&](Queue &queue) { return queue.launch(program, "count_groups", Grid::of(1), word); });
  expect(info.virtual_address == uintptr_t(word) / page * page && info.fault_reason_mask == reason);
}

void setAccess(void *address, size_t size, hsa_access_permission_t permission) {
  hsa_amd_memory_access_desc_t description{permission, gpu()};
  expectStatus(hsa_amd_vmem_set_access(address, size, &description, 1));
}

char *reserve(size_t size) {
  void *address = nullptr;
  expectStatus(hsa_amd_vmem_address_reserve(&address, size, 0, 0));
  return static_cast<char *>(address);
}

hsa_amd_vmem_alloc_handle_t physical(size_t size) {
  hsa_amd_vmem_alloc_handle_t handle{};
  expectStatus(hsa_amd_vmem_handle_create(firstPool(gpu()), size, MEMORY_TYPE_PINNED, 0, &handle));
  return handle;
}

// Run with 64 MB.
void pools(const Program &) {
  uint64_t before = available();
  char *memory = deviceBytes(40 * megabyte + 1);
  expect(before <= 64 * megabyte && available() == before - 40 * megabyte - page);
  hsa_amd_pointer_info_t info = pointerInfo(memory + 100);
  expect(info.type == HSA_EXT_POINTER_TYPE_HSA && info.agentBaseAddress == memory &&
         info.sizeInBytes == 40 * megabyte + 1 && info.agentOwner.handle == gpu().handle);

  void *more = nullptr;
  expectStatus(hsa_amd_memory_pool_allocate(firstPool(gpu()), 40 * megabyte, 0, &more),
               HSA_STATUS_ERROR_OUT_OF_RESOURCES);
  expectStatus(hsa_amd_memory_pool_free(memory + page), HSA_STATUS_ERROR_INVALID_ALLOCATION);
  expectStatus(hsa_amd_memory_pool_free(memory));
  expect(available() == before && pointerInfo(memory).type == HSA_EXT_POINTER_TYPE_UNKNOWN);
}

void copies(const Program &) {
  uint32_t *source = sharedWords(64), *result = sharedWords(64);
  std::iota(source, source + 64, 0);
  char *device = deviceBytes(256);
  hsa_signal_t gate = newSignal(), there = newSignal(), back = newSignal();
  // Of an 8 x 8 matrix, the 2 x 3 block at (1, 4) goes to the origin of one that is 4 wide.
  hsa_pitched_ptr_t from{device, 32, 256}, to{result, 16, 256};
  hsa_dim3_t fromOffset{4, 4, 0}, toOffset{}, range{8, 3, 1};
  expectStatus(hsa_amd_memory_async_copy_rect(&to, &toOffset, &from, &fromOffset, &range, gpu(),
                                              hsaDeviceToHost, 1, &there, back));
  expectStatus(hsa_amd_memory_async_copy(device, gpu(), source, agents()[0], 256, 1, &gate, there));
  std::this_thread::sleep_for(20ms);
  expect(!isDone(there) && !isDone(back));
  hsa_signal_store_screlease(gate, 0);
  waitFor(back);
  const uint32_t expected[] = {33, 34, 0, 0, 41, 42, 0, 0, 49, 50, 0, 0, 0};
  expect(std::equal(std::begin(expected), std::end(expected), result));
}

void locking(const Program &program) {
  static uint32_t words[2];
  hsa_amd_memory_pool_t pool = firstPool(agents()[0]);
  void *device = nullptr,
       *hole = mmap(nullptr, page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  munmap(hole, page);
  expectStatus(hsa_amd_memory_lock_to_pool(hole, 4, nullptr, 0, pool, 0, &device),
               HSA_STATUS_ERROR);
  expectStatus(hsa_amd_memory_lock_to_pool(words, 8, nullptr, 0, pool, 0, &device));
  expect(pointerInfo(words + 1).type == HSA_EXT_POINTER_TYPE_LOCKED);
  countInto(program, device, 3);
  expectStatus(hsa_amd_memory_unlock(words));
  expectWriteFaults(program, words);
  expect(words[0] == 3);
}

void virtualMemory(const Program &program) {
  uint64_t before = available();
  char *address = reserve(2 * page);
  hsa_amd_vmem_alloc_handle_t handle = physical(page), imported{}, retained{};
  expect(available() == before - page);
  int file = -1;
  expectStatus(hsa_amd_vmem_export_shareable_handle(&file, handle, 0));
  expectStatus(hsa_amd_vmem_import_shareable_handle(file, &imported));
  close(file);
  expectStatus(hsa_amd_vmem_import_shareable_handle(STDERR_FILENO, &retained),
               HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS);

  expectStatus(hsa_amd_vmem_map(address, page, 0, handle, 0));
  expectStatus(hsa_amd_vmem_map(address, page, 0, imported, 0), HSA_STATUS_ERROR_INVALID_ARGUMENT);
  expectStatus(hsa_amd_vmem_map(address + page, page, 0, imported, 0));
  expectStatus(hsa_amd_vmem_handle_release(handle));
  hsa_access_permission_t permission{};
  setAccess(address, 2 * page, HSA_ACCESS_PERMISSION_RW);
  expectStatus(hsa_amd_vmem_get_access(address + page + 8, &permission, gpu()));
  expect(permission == HSA_ACCESS_PERMISSION_RW);

  uint32_t start = readWord(program, address);
  countInto(program, address, 5);
  expect(readWord(program, address + page) == start + 5);
  expect(readWord(program, address + page - 2) >> 16 == (start + 5) % 0x10000);

  expectStatus(hsa_amd_vmem_retain_alloc_handle(&retained, address));
  expect(retained.handle == handle.handle);
  expectStatus(hsa_amd_vmem_address_free(address, 2 * page), HSA_STATUS_ERROR_RESOURCE_FREE);
  expectStatus(hsa_amd_vmem_unmap(address, page));
  expectStatus(hsa_amd_vmem_unmap(address + page, page));
  expectStatus(hsa_amd_vmem_handle_release(retained));
  expectStatus(hsa_amd_vmem_handle_release(imported));
  expectStatus(hsa_amd_vmem_handle_release(handle), HSA_STATUS_ERROR_INVALID_ALLOCATION);
  expectStatus(hsa_amd_vmem_address_free(address, 2 * page));
  expect(available() == before);
}

void readOnly(const Program &program) {
  char *address = reserve(page);
  expectStatus(hsa_amd_vmem_map(address, page, 0, physical(page), 0));
  setAccess(address, page, HSA_ACCESS_PERMISSION_RO);
  readWord(program, address);
  expectWriteFaults(program, address, HSA_AMD_MEMORY_FAULT_READ_ONLY);
}

void overrun(const Program &program) {
  deviceBytes(page);
  expectWriteFaults(program, deviceBytes(page) + page);
}

void freedWhileRunning(const Program &program) {
  uint32_t *word = sharedWords(1);
  faultOf([&](Queue &queue) {
    hsa_signal_t done = queue.launch(program, "count_forever", Grid::of(8), word);
    expectSoon([&] { return peek(*word) != 0; });
    expectStatus(hsa_amd_memory_pool_free(word));
    return done;
  });
}

void strayCopy(const Program &) {
  static uint32_t hostOnly = 7;
  faultOf([](Queue &) {
    hsa_signal_t done = newSignal();
    expectStatus(hsa_amd_memory_async_copy(&hostOnly, agents()[0], deviceBytes(4), gpu(), 4, 0,
                                           nullptr, done));
    return done;
  });
  expect(hostOnly == 7);
}

// Run with two GPUs. A fault stops every queue of one, and none of the other.
void peers(const Program &program) {
  char *allowed = deviceBytes(4, agents()[2]), *forbidden = deviceBytes(4, agents()[2]);
  expectStatus(hsa_amd_agents_allow_access(1, &agents()[1], nullptr, allowed));
  countInto(program, allowed, 1);
  expectWriteFaults(program, forbidden);

  hsa_barrier_and_packet_t halted{.header = HSA_PACKET_TYPE_BARRIER_AND,
                                  .completion_signal = newSignal()};
  hsa_barrier_and_packet_t running = halted;
  running.completion_signal = newSignal();
  Queue first, second(agents()[2]);
  first.submit(&halted);
  second.submit(&running);
  waitFor(running.completion_signal);
  std::this_thread::sleep_for(20ms);
  expect(!isDone(halted.completion_signal));
}

void trap(const Program &program) {
  uint32_t *count = sharedWords(1);
  Queue queue;
  hsa_signal_t trapped = queue.launch(program, "trap", Grid::of(100), nullptr);
  queue.launch(program, "count_groups", Grid::of(1), count);
  expectSoon([&] { return queue.error == HSA_STATUS_ERROR_EXCEPTION; });
  countInto(program, count, 10);
  expect(!isDone(trapped) && *count == 10);
}

void relocations(const Program &program) {
  const void *pointer = nullptr, *target = nullptr;
  expectStatus(hsa_executable_symbol_get_info(
      program.symbol("pointer"), HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ADDRESS, &pointer));
  expectStatus(hsa_memory_copy(&target, pointer, sizeof target));
  expect(readWord(program, target) == 22);
}

// The other process of `ipc`, which gets the handle on its standard input.
void ipcImporter(const Program &program) {
  hsa_amd_ipc_memory_t handle{};
  void *memory = nullptr;
  expect(read(STDIN_FILENO, &handle, sizeof handle) == sizeof handle);
  expectStatus(hsa_amd_ipc_memory_attach(&handle, page + 4, 1, &agents()[1], &memory));
  expect(pointerInfo(memory).type == HSA_EXT_POINTER_TYPE_IPC);
  countInto(program, static_cast<char *>(memory) + page, 4);
  expectStatus(hsa_amd_memory_pool_free(memory), HSA_STATUS_ERROR_INVALID_ALLOCATION);
  expectStatus(hsa_amd_ipc_memory_detach(memory));
  expectStatus(hsa_amd_ipc_memory_detach(memory), HSA_STATUS_ERROR_INVALID_ARGUMENT);
}

void runImporter(const Program &program, const hsa_amd_ipc_memory_t &handle) {
  int ends[2], status = -1;
  expect(pipe(ends) == 0 && write(ends[1], &handle, sizeof handle) == sizeof handle &&
         dup2(ends[0], STDIN_FILENO) == STDIN_FILENO);
  std::string self = "/proc/self/exe", path = program.path, name = "ipc-importer";
  char *arguments[] = {self.data(), path.data(), name.data(), nullptr};
  pid_t child = 0;
  expect(posix_spawn(&child, arguments[0], nullptr, nullptr, arguments, environ) == 0 &&
         waitpid(child, &status, 0) == child && status == 0);
}

void ipc(const Program &program) {
  char *memory = deviceBytes(page + 4);
  uint32_t start = readWord(program, memory + page);
  countInto(program, memory + page, 3);
  hsa_amd_ipc_memory_t handle{};
  expectStatus(hsa_amd_ipc_memory_create(memory + page, 4, &handle),
               HSA_STATUS_ERROR_INVALID_ARGUMENT);
  expectStatus(hsa_amd_ipc_memory_create(memory, 4, &handle), HSA_STATUS_ERROR_INVALID_ARGUMENT);
  expectStatus(hsa_amd_ipc_memory_create(memory, page + 4, &handle));
  runImporter(program, handle);
  expect(readWord(program, memory + page) == start + 7);

  void *stale = nullptr;
  expectStatus(hsa_amd_ipc_memory_detach(memory), HSA_STATUS_ERROR_INVALID_ARGUMENT);
  expectStatus(hsa_amd_memory_pool_free(memory));
  expectStatus(hsa_amd_ipc_memory_attach(&handle, page + 4, 0, nullptr, &stale),
               HSA_STATUS_ERROR_INVALID_ARGUMENT);
}

void dmaBuf(const Program &program) {
  char *memory = deviceBytes(2 * page);
  int file = -1;
  uint64_t offset = 0;
  expectStatus(hsa_amd_portable_export_dmabuf(memory + page, page + 1, &file, &offset),
               HSA_STATUS_ERROR_INVALID_ALLOCATION);
  expectStatus(hsa_amd_portable_export_dmabuf(sharedWords(1), 4, &file, &offset),
               HSA_STATUS_ERROR_INVALID_AGENT);
  expectStatus(hsa_amd_portable_export_dmabuf(memory + page, page, &file, &offset));

  hsa_agent_t agent = gpu();
  size_t size = 0;
  void *alias = nullptr;
  expectStatus(
      hsa_amd_interop_map_buffer(1, &agent, STDERR_FILENO, 0, &size, &alias, nullptr, nullptr),
      HSA_STATUS_ERROR);
  expectStatus(hsa_amd_interop_map_buffer(1, &agent, file, 0, &size, &alias, nullptr, nullptr));
  expectStatus(hsa_amd_portable_close_dmabuf(file));
  expect(offset == page && size == 2 * page);

  // The mapping keeps the memory alive.
  uint32_t start = readWord(program, memory + page);
  countInto(program, memory + page, 5);
  expectStatus(hsa_amd_memory_pool_free(memory));
  expect(readWord(program, static_cast<char *>(alias) + offset) == start + 5);
  expectStatus(hsa_amd_interop_unmap_buffer(alias));
  expect(pointerInfo(alias).type == HSA_EXT_POINTER_TYPE_UNKNOWN);
}

size_t residentBytes() {
  size_t total = 0, resident = 0;
  std::ifstream("/proc/self/statm") >> total >> resident;
  return resident * page;
}

void freshMemory(const Program &program) {
  constexpr uint32_t stale = 0xcdcdcdcd;
  constexpr size_t huge = size_t(16) << 30;
  size_t before = residentBytes();
  char *memory = deviceBytes(huge), *mapped = reserve(2 * page);
  countInto(program, memory + page, 1);
  for (size_t offset : {size_t(0), 2 * page - 2, huge - 4})
    expect(readWord(program, memory + offset) == stale);
  expect(readWord(program, memory + page) == stale + 1);
  expect(residentBytes() < before + 256 * megabyte);

  // A second mapping must not fill the page again.
  hsa_amd_vmem_alloc_handle_t handle = physical(page);
  for (char *address : {mapped, mapped + page}) {
    expectStatus(hsa_amd_vmem_map(address, page, 0, handle, 0));
    setAccess(address, page, HSA_ACCESS_PERMISSION_RW);
    countInto(program, address, 1);
  }
  expect(readWord(program, mapped) == stale + 2);
}

// Run with REDSCALE_SIM_SVM=1.
void svm(const Program &program) {
  auto *memory = static_cast<char *>(
      mmap(nullptr, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
  auto set = [&](size_t size, hsa_amd_svm_attribute_pair_t pair) {
    expectStatus(hsa_amd_svm_attributes_set(memory, size, &pair, 1));
  };
  auto get = [&](size_t size, uint64_t attribute) {
    hsa_amd_svm_attribute_pair_t pair{attribute, 0};
    expectStatus(hsa_amd_svm_attributes_get(memory, size, &pair, 1));
    return pair.value;
  };
  set(2 * page, {HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE, gpu().handle});
  countInto(program, memory + page, 3);
  expect(memory[page] == 3);

  set(1, {HSA_AMD_SVM_ATTRIB_READ_MOSTLY, 1});
  expect(get(page, HSA_AMD_SVM_ATTRIB_READ_MOSTLY) &&
         !get(page + 1, HSA_AMD_SVM_ATTRIB_READ_MOSTLY));
  hsa_signal_t done = newSignal();
  expectStatus(hsa_amd_svm_prefetch_async(memory, page, gpu(), 0, nullptr, done));
  waitFor(done);
  expect(get(page, HSA_AMD_SVM_ATTRIB_PREFETCH_LOCATION) == gpu().handle);

  // New pages at the same address are the host's own again.
  expect(mmap(memory, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1,
              0) == memory);
  expectWriteFaults(program, memory);
}

// Calls that ROCr 6.3 refuses.
void refusals(const Program &) {
  hsa_amd_vmem_alloc_handle_t handle{};
  expectStatus(
      hsa_amd_vmem_handle_create(firstPool(agents()[0]), page, MEMORY_TYPE_PINNED, 0, &handle),
      HSA_STATUS_ERROR_INVALID_ARGUMENT);

  hsa_signal_t plain = newSignal(), forGpus{}, destroyed = newSignal();
  expectStatus(hsa_amd_signal_create(1, 0, nullptr, HSA_AMD_SIGNAL_AMD_GPU_ONLY, &forGpus));
  expectStatus(hsa_signal_destroy(destroyed));
  volatile hsa_signal_value_t *value = nullptr;
  expectStatus(hsa_amd_signal_value_pointer(plain, &value), HSA_STATUS_ERROR_INVALID_ARGUMENT);
  auto handler = [](hsa_signal_value_t, void *) { return false; };
  expectStatus(hsa_amd_signal_async_handler(forGpus, HSA_SIGNAL_CONDITION_EQ, 0, handler, nullptr),
               HSA_STATUS_ERROR_INVALID_SIGNAL);

  auto copy = [to = deviceBytes(4), from = deviceBytes(4)](
                  uint32_t count, hsa_signal_t *dependencies, hsa_signal_t done) {
    return hsa_amd_memory_async_copy(to, gpu(), from, gpu(), 4, count, dependencies, done);
  };
  expectStatus(copy(0, &forGpus, plain), HSA_STATUS_ERROR_INVALID_ARGUMENT);
  expectStatus(copy(1, &destroyed, plain), HSA_STATUS_ERROR_INVALID_SIGNAL);
  expectStatus(copy(0, nullptr, destroyed), HSA_STATUS_ERROR_INVALID_SIGNAL);
}

void unsupported(const Program &) {
  expectStatus(hsa_amd_coherency_set_type(gpu(), HSA_AMD_COHERENCY_TYPE_COHERENT),
               HSA_STATUS_ERROR);
}

constexpr Case cases[] = {
    {"pools", pools},
    {"copies", copies},
    {"locking", locking},
    {"virtual", virtualMemory},
    {"read-only", readOnly},
    {"overrun", overrun},
    {"freed-while-running", freedWhileRunning},
    {"stray-copy", strayCopy},
    {"peers", peers},
    {"trap", trap},
    {"relocations", relocations},
    {"ipc", ipc},
    {"ipc-importer", ipcImporter},
    {"dma-buf", dmaBuf},
    {"fresh", freshMemory},
    {"svm", svm},
    {"refusals", refusals},
    {"unsupported", unsupported},
};

} // namespace

std::span<const Case> harness::memoryCases() { return cases; }
