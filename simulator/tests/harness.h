// Just enough of an HSA client to test the simulator without HIP.
#pragma once

#include <hsa/hsa.h>
#include <hsa/hsa_ext_amd.h>

#include <atomic>
#include <cstdint>
#include <functional>
#include <source_location>
#include <span>
#include <string>
#include <vector>

namespace harness {

// Each ends the process with the caller's line if the expectation fails.
void expect(bool condition, std::source_location where = std::source_location::current());
void expectStatus(hsa_status_t actual, unsigned expected = HSA_STATUS_SUCCESS,
                  std::source_location where = std::source_location::current());
// Polls for up to a minute.
void expectSoon(const std::function<bool()> &condition,
                std::source_location where = std::source_location::current());

// Initialises HSA. Index 0 is the host, and the GPUs follow.
const std::vector<hsa_agent_t> &agents();
inline hsa_agent_t gpu() { return agents()[1]; }
hsa_amd_memory_pool_t firstPool(hsa_agent_t agent);
uint32_t agentNumber(hsa_agent_t agent, unsigned attribute);

// Zero-filled host memory that every GPU can reach.
uint32_t *sharedWords(size_t count);
inline uint32_t peek(uint32_t &word) { return std::atomic_ref(word); }
inline void poke(uint32_t &word, uint32_t value) { std::atomic_ref<uint32_t>{word} = value; }

hsa_signal_t newSignal(hsa_signal_value_t value = 1);
inline bool isDone(hsa_signal_t signal) { return hsa_signal_load_scacquire(signal) == 0; }
void waitFor(hsa_signal_t signal);

class Program {
public:
  // Ends the process if the file cannot be loaded.
  explicit Program(const std::string &path, hsa_agent_t agent = gpu());
  hsa_executable_symbol_t symbol(const std::string &name) const;

  const std::string path;

private:
  hsa_agent_t agent;
  hsa_executable_t executable{};
};

struct Grid {
  hsa_dim3_t items{32, 1, 1}, groupItems{32, 1, 1};
  uint32_t extraLds = 0, extraScratch = 0;

  static Grid of(uint32_t groups, uint32_t items = 32) {
    return {{groups * items, 1, 1}, {items, 1, 1}};
  }
};

class Queue {
public:
  explicit Queue(hsa_agent_t agent = gpu());
  ~Queue();
  Queue(const Queue &) = delete;
  Queue &operator=(const Queue &) = delete;

  // The kernel's arguments are two pointers. Gives the completion signal.
  hsa_signal_t launch(const Program &program, const std::string &kernel, const Grid &grid,
                      const void *first, const void *second = nullptr);
  // Takes any 64-byte AQL packet.
  void submit(const void *packet);

  hsa_queue_t *handle = nullptr;
  // What the error callback was told.
  std::atomic<unsigned> error = HSA_STATUS_SUCCESS;

private:
  std::vector<void *> arguments;
  std::vector<hsa_signal_t> signals;
};

// A test case of simulator-hsa-test. Its argument holds the kernels of Inputs/kernels.s.
struct Case {
  std::string_view name;
  void (*body)(const Program &);
};

std::span<const Case> memoryCases();
std::span<const Case> queueCases();

} // namespace harness
