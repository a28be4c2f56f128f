// What the interpreter needs from the device around it, and how it reports a wave that cannot go
// on.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

namespace redscale::isa {

// Flat addresses in these 4 GiB windows reach LDS and scratch. KFD puts them here too, above every
// address that a process can map.
constexpr uint64_t sharedAperture = uint64_t(1) << 48;
constexpr uint64_t privateAperture = uint64_t(2) << 48;

constexpr uint64_t realtimeHz = 100'000'000;
constexpr uint32_t shaderClockMHz = 2500;

// The time in nanoseconds, from which every clock of the device is derived.
inline uint64_t timestamp() {
  return std::chrono::steady_clock::now().time_since_epoch() / std::chrono::nanoseconds(1);
}

// The fill for new registers and memory. Hardware does not clear them, so code that expects zeros
// must not find any.
constexpr uint8_t poisonByte = 0xcd;

// A range that the device may read. Device addresses are host addresses.
struct Mapping {
  uint64_t begin = 0, end = 0;
  bool writable = false;

  bool contains(uint64_t address) const { return address - begin < end - begin; }
};

class Machine {
public:
  // Empty if the address is not mapped. Stays valid until Workgroup::run returns.
  virtual Mapping mappingAt(uint64_t address) = 0;
  // A wave has changed a signal, and the host's waiters should check it again.
  virtual void interrupt() = 0;

protected:
  ~Machine() = default;
};

struct Fault {
  enum class Kind {
    PageNotPresent,
    ReadOnlyPage,
    MemoryViolation,
    Trap,
    IllegalInstruction,
    MissingWait
  };

  Kind kind;
  std::string reason;
  uint64_t address = 0;
  uint64_t pc = 0;
  std::optional<unsigned> lane = std::nullopt;
};

} // namespace redscale::isa
