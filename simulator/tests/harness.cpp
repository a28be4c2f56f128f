#include "simulator/tests/harness.h"

#include <chrono>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <iterator>
#include <thread>

namespace harness {
namespace {

[[noreturn]] void failAt(std::source_location where, const std::string &what) {
  std::fprintf(stderr, "%s:%u: %s\n", where.file_name(), where.line(), what.c_str());
  std::fflush(nullptr);
  std::_Exit(1);
}

template <class T> T symbolInfo(hsa_executable_symbol_t symbol, hsa_executable_symbol_info_t key) {
  T value{};
  expectStatus(hsa_executable_symbol_get_info(symbol, key, &value));
  return value;
}

} // namespace

void expect(bool condition, std::source_location where) {
  if (!condition)
    failAt(where, "the expectation failed");
}

void expectStatus(hsa_status_t actual, unsigned expected, std::source_location where) {
  const char *text = "an unknown status";
  hsa_status_string(actual, &text);
  if (actual != expected)
    failAt(where, std::string("got ") + text);
}

void expectSoon(const std::function<bool()> &condition, std::source_location where) {
  auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline)
      failAt(where, "timed out");
    std::this_thread::sleep_for(std::chrono::microseconds(100));
  }
}

const std::vector<hsa_agent_t> &agents() {
  static const std::vector<hsa_agent_t> all = [] {
    std::vector<hsa_agent_t> found;
    expectStatus(hsa_init());
    auto add = [](hsa_agent_t agent, void *list) {
      static_cast<std::vector<hsa_agent_t> *>(list)->push_back(agent);
      return HSA_STATUS_SUCCESS;
    };
    expectStatus(hsa_iterate_agents(add, &found));
    return found;
  }();
  return all;
}

hsa_amd_memory_pool_t firstPool(hsa_agent_t agent) {
  hsa_amd_memory_pool_t first{};
  auto keep = [](hsa_amd_memory_pool_t pool, void *out) {
    *static_cast<hsa_amd_memory_pool_t *>(out) = pool;
    return HSA_STATUS_INFO_BREAK;
  };
  expectStatus(hsa_amd_agent_iterate_memory_pools(agent, keep, &first), HSA_STATUS_INFO_BREAK);
  return first;
}

uint32_t agentNumber(hsa_agent_t agent, unsigned attribute) {
  uint32_t value = 0;
  expectStatus(hsa_agent_get_info(agent, hsa_agent_info_t(attribute), &value));
  return value;
}

uint32_t *sharedWords(size_t count) {
  void *memory = nullptr;
  expectStatus(hsa_amd_memory_pool_allocate(firstPool(agents()[0]), 4 * count, 0, &memory));
  expectStatus(hsa_amd_agents_allow_access(agents().size(), agents().data(), nullptr, memory));
  return static_cast<uint32_t *>(std::memset(memory, 0, 4 * count));
}

hsa_signal_t newSignal(hsa_signal_value_t value) {
  hsa_signal_t signal{};
  expectStatus(hsa_signal_create(value, 0, nullptr, &signal));
  return signal;
}

void waitFor(hsa_signal_t signal) {
  constexpr uint64_t minute = 60'000'000'000;
  expect(hsa_signal_wait_scacquire(signal, HSA_SIGNAL_CONDITION_EQ, 0, minute,
                                   HSA_WAIT_STATE_BLOCKED) == 0);
}

Program::Program(const std::string &path, hsa_agent_t agent) : path(path), agent(agent) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes(std::istreambuf_iterator<char>(file), {});
  hsa_code_object_reader_t reader{};
  expectStatus(hsa_code_object_reader_create_from_memory(bytes.data(), bytes.size(), &reader));
  expectStatus(hsa_executable_create_alt(HSA_PROFILE_BASE, HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT,
                                         nullptr, &executable));
  expectStatus(hsa_executable_load_agent_code_object(executable, agent, reader, nullptr, nullptr));
  expectStatus(hsa_executable_freeze(executable, nullptr));
  expectStatus(hsa_code_object_reader_destroy(reader));
}

hsa_executable_symbol_t Program::symbol(const std::string &name) const {
  hsa_executable_symbol_t found{};
  expectStatus(hsa_executable_get_symbol_by_name(executable, name.c_str(), &agent, &found));
  return found;
}

Queue::Queue(hsa_agent_t agent) {
  auto record = [](hsa_status_t status, hsa_queue_t *, void *self) {
    static_cast<Queue *>(self)->error = status;
  };
  expectStatus(hsa_queue_create(agent, 64, HSA_QUEUE_TYPE_MULTI, record, this, 0, 0, &handle));
}

Queue::~Queue() {
  expectStatus(hsa_queue_destroy(handle));
  for (void *memory : arguments)
    expectStatus(hsa_amd_memory_pool_free(memory));
  for (hsa_signal_t signal : signals)
    expectStatus(hsa_signal_destroy(signal));
}

hsa_signal_t Queue::launch(const Program &program, const std::string &kernel, const Grid &grid,
                           const void *first, const void *second) {
  const void *pointers[] = {first, second};
  arguments.push_back(std::memcpy(sharedWords(4), pointers, sizeof pointers));
  signals.push_back(newSignal());
  hsa_executable_symbol_t symbol = program.symbol(kernel + ".kd");
  hsa_kernel_dispatch_packet_t packet{};
  packet.header = HSA_PACKET_TYPE_KERNEL_DISPATCH;
  packet.setup = 3;
  packet.workgroup_size_x = grid.groupItems.x;
  packet.workgroup_size_y = grid.groupItems.y;
  packet.workgroup_size_z = grid.groupItems.z;
  packet.grid_size_x = grid.items.x;
  packet.grid_size_y = grid.items.y;
  packet.grid_size_z = grid.items.z;
  packet.private_segment_size =
      symbolInfo<uint32_t>(symbol, HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_PRIVATE_SEGMENT_SIZE) +
      grid.extraScratch;
  packet.group_segment_size =
      symbolInfo<uint32_t>(symbol, HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_GROUP_SEGMENT_SIZE) +
      grid.extraLds;
  packet.kernel_object = symbolInfo<uint64_t>(symbol, HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT);
  packet.kernarg_address = arguments.back();
  packet.completion_signal = signals.back();
  submit(&packet);
  return signals.back();
}

void Queue::submit(const void *packet) {
  uint64_t index = hsa_queue_add_write_index_screlease(handle, 1);
  expectSoon([&] { return index - hsa_queue_load_read_index_scacquire(handle) < handle->size; });
  auto *slot = static_cast<uint32_t *>(handle->base_address) + index % handle->size * 16;
  uint32_t words[16];
  std::memcpy(words, packet, sizeof words);
  std::memcpy(slot + 1, words + 1, sizeof words - 4);
  poke(*slot, words[0]);
  hsa_signal_store_screlease(handle->doorbell_signal, hsa_signal_value_t(index));
}

} // namespace harness
