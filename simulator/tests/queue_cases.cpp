// Queues, CU masks, signals and their lifetimes.
#include "simulator/tests/harness.h"

#include <unistd.h>

#include <cstdio>
#include <ctime>
#include <deque>
#include <filesystem>
#include <fstream>
#include <set>
#include <thread>

extern "C" uint64_t redscaleSimLiveQueues();

using namespace harness;
using namespace std::chrono_literals;

namespace {

// The hardware identifiers of the WGPs that many workgroups ran on, as "engine.array.wgp".
void printPlaces(const Program &program, Queue &queue) {
  constexpr uint32_t groups = 400;
  uint32_t *ids = sharedWords(groups);
  waitFor(queue.launch(program, "store_hardware_id", Grid::of(groups), ids));
  std::set<uint32_t> places(ids, ids + groups);
  std::printf("%zu:", places.size());
  for (uint32_t id : places)
    std::printf(" %u.%u.%u", id >> 18 & 7, id >> 16 & 1, id >> 10 & 15);
  std::puts("");
}

hsa_status_t setMask(Queue &queue, std::vector<uint32_t> words) {
  return hsa_amd_queue_cu_set_mask(queue.handle, 32 * words.size(), words.data());
}

void topology(const Program &program) {
  std::printf("%zu GPUs, %u CUs, %u engines, %u arrays\n", agents().size() - 1,
              agentNumber(gpu(), HSA_AMD_AGENT_INFO_COMPUTE_UNIT_COUNT),
              agentNumber(gpu(), HSA_AMD_AGENT_INFO_NUM_SHADER_ENGINES),
              agentNumber(gpu(), HSA_AMD_AGENT_INFO_NUM_SHADER_ARRAYS_PER_SE));
  Queue queue;
  printPlaces(program, queue);
}

void masks(const Program &program) {
  Queue queue;
  expectStatus(setMask(queue, {0x0300c003}));
  printPlaces(program, queue);
  expectStatus(setMask(queue, {0, 0, 0xc0000000, 0xffffffff}));
  printPlaces(program, queue);

  uint32_t words[3] = {3};
  expectStatus(setMask(queue, {0x7}), HSA_STATUS_ERROR_INVALID_ARGUMENT);
  expectStatus(hsa_amd_queue_cu_set_mask(queue.handle, 16, words),
               HSA_STATUS_ERROR_INVALID_ARGUMENT);
  expectStatus(hsa_amd_queue_cu_get_mask(queue.handle, 96, words));
  expect(words[0] == 0 && words[1] == 0 && words[2] == 0xc0000000);
  expectStatus(setMask(queue, {}));
  printPlaces(program, queue);
}

void sideBySide(const Program &program) {
  uint32_t *flag = sharedWords(1);
  std::deque<Queue> spinners(std::thread::hardware_concurrency() + 2);
  std::vector<hsa_signal_t> signals;
  signals.reserve(spinners.size());
  for (Queue &queue : spinners)
    signals.push_back(queue.launch(program, "spin_until_set", Grid::of(200), flag));
  std::this_thread::sleep_for(20ms);
  expect(!isDone(signals[0]));
  Queue setter;
  waitFor(setter.launch(program, "count_groups", Grid::of(1), flag));
  for (hsa_signal_t signal : signals)
    waitFor(signal);
}

// Two WGPs hold 128 waves, and so not a 129th.
void residency(const Program &program) {
  Queue queue;
  expectStatus(setMask(queue, {0xf}));
  uint32_t *words = sharedWords(4);
  words[1] = 128;
  waitFor(queue.launch(program, "meet", Grid::of(128), words));
  words[3] = 129;
  hsa_signal_t tooMany = queue.launch(program, "meet", Grid::of(129), words + 2);
  expectSoon([&] { return peek(words[2]) == 128; });
  std::this_thread::sleep_for(100ms);
  expect(peek(words[2]) == 128 && !isDone(tooMany));
}

void workItems(const Program &program) {
  constexpr hsa_dim3_t items{7, 5, 3}, group{4, 3, 2};
  uint32_t *cells = sharedWords(8 * 8 * 8);
  Queue queue;
  waitFor(queue.launch(program, "mark_4x3x2", {items, group}, cells));
  for (uint32_t i = 0; i < 8 * 8 * 8; ++i)
    expect(cells[i] == (i % 8 < items.x && i / 8 % 8 < items.y && i / 64 < items.z));
}

void atomics(const Program &program) {
  uint32_t *count = sharedWords(1);
  Queue first, second;
  hsa_signal_t done = first.launch(program, "count_groups", Grid::of(20000), count);
  waitFor(second.launch(program, "count_groups", Grid::of(20000), count));
  waitFor(done);
  expect(*count == 40000);
}

void barriers(const Program &program) {
  uint32_t *count = sharedWords(1);
  hsa_signal_t a = newSignal(), b = newSignal(), value{};
  expectStatus(hsa_amd_signal_create(0x10, 0, nullptr, HSA_AMD_SIGNAL_AMD_GPU_ONLY, &value));
  hsa_barrier_and_packet_t both{.header = HSA_PACKET_TYPE_BARRIER_AND, .dep_signal = {a, {}, b}};
  hsa_amd_barrier_value_packet_t masked{
      .header = {HSA_PACKET_TYPE_VENDOR_SPECIFIC, HSA_AMD_PACKET_TYPE_BARRIER_VALUE, 0},
      .signal = value,
      .value = 5,
      .mask = 0xf,
      .cond = HSA_SIGNAL_CONDITION_GTE};
  Queue queue;
  queue.submit(&both);
  hsa_signal_t first = queue.launch(program, "count_groups", Grid::of(1), count);
  queue.submit(&masked);
  hsa_signal_t second = queue.launch(program, "count_groups", Grid::of(1), count);

  hsa_signal_store_screlease(a, 0);
  std::this_thread::sleep_for(20ms);
  expect(peek(*count) == 0);
  hsa_signal_subtract_relaxed(b, 1);
  waitFor(first);
  std::this_thread::sleep_for(20ms);
  expect(peek(*count) == 1);
  volatile hsa_signal_value_t *direct = nullptr;
  expectStatus(hsa_amd_signal_value_pointer(value, &direct));
  __atomic_store_n(direct, 5, __ATOMIC_SEQ_CST);
  waitFor(second);

  hsa_amd_profiling_dispatch_time_t early{}, late{};
  expectStatus(hsa_amd_profiling_get_dispatch_time(gpu(), first, &early));
  expectStatus(hsa_amd_profiling_get_dispatch_time(gpu(), second, &late));
  expect(early.start < early.end && early.end + 20'000'000 <= late.start);
}

// A kernel changes a signal and sends an interrupt, as the device library's hostcall does.
void interrupt(const Program &program) {
  static std::atomic<hsa_signal_value_t> seen = 0;
  hsa_signal_t signal = newSignal(6);
  auto handler = [](hsa_signal_value_t value, void *) {
    seen = value;
    return false;
  };
  expectStatus(hsa_amd_signal_async_handler(signal, HSA_SIGNAL_CONDITION_NE, 6, handler, nullptr));
  std::this_thread::sleep_for(20ms);
  Queue queue;
  queue.launch(program, "raise_signal", Grid::of(1), reinterpret_cast<void *>(signal.handle));
  expectSoon([] { return seen == 7; });
  expectStatus(hsa_signal_destroy(signal));
}

void idle(const Program &program) {
  uint32_t *count = sharedWords(1);
  std::deque<Queue> queues(500);
  for (Queue &queue : queues)
    waitFor(queue.launch(program, "count_groups", Grid::of(1), count));
  expect(*count == 500 && redscaleSimLiveQueues() == 500);
  std::clock_t before = std::clock();
  std::this_thread::sleep_for(500ms);
  expect(std::clock() - before < CLOCKS_PER_SEC / 20);
}

#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
constexpr bool sanitizerKeepsMemory = true;
#else
constexpr bool sanitizerKeepsMemory = false;
#endif

size_t residentBytes() {
  size_t total = 0, resident = 0;
  std::ifstream("/proc/self/statm") >> total >> resident;
  return resident * getpagesize();
}

void churn(const Program &program) {
  uint32_t *count = sharedWords(1);
  auto rounds = [&](int perThread) {
    std::vector<std::jthread> threads(4);
    for (std::jthread &thread : threads)
      thread = std::jthread([&] {
        for (int i = 0; i < perThread; ++i) {
          Queue queue;
          waitFor(queue.launch(program, "count_groups", Grid::of(1), count));
        }
      });
  };
  rounds(250);
  size_t before = residentBytes();
  rounds(2500);
  expect(*count == 11000 && redscaleSimLiveQueues() == 0);
  std::filesystem::directory_iterator threads("/proc/self/task");
  expect(std::distance(threads, {}) <= std::thread::hardware_concurrency() + 6);
  expect(sanitizerKeepsMemory || residentBytes() < before + (1 << 20));
}

void abandon(const Program &program) {
  uint32_t *words = sharedWords(2);
  {
    Queue destroyed;
    destroyed.launch(program, "count_forever", Grid::of(4), words);
    expectSoon([&] { return peek(words[0]) != 0; });
  }
  uint32_t last = peek(words[0]);
  static Queue *leftRunning = new Queue;
  leftRunning->launch(program, "count_forever", Grid::of(4), words + 1);
  expectSoon([&] { return peek(words[1]) > 100000; });
  expect(peek(words[0]) == last);
}

constexpr Case cases[] = {
    {"topology", topology},   {"masks", masks},          {"side-by-side", sideBySide},
    {"residency", residency}, {"work-items", workItems}, {"atomics", atomics},
    {"barriers", barriers},   {"interrupt", interrupt},  {"idle", idle},
    {"churn", churn},         {"abandon", abandon},
};

} // namespace

std::span<const Case> harness::queueCases() { return cases; }
