// Runs a call one instruction at a time, and notes what it allocates and locks outside HIP.
#pragma once

#include <algorithm>
#include <csignal>
#include <cstdint>
#include <cstring>
#include <dlfcn.h>
#include <link.h>
#include <set>
#include <ucontext.h>

struct Seen {
  int allocations = 0, callsOfHip = 0;
  std::set<uintptr_t> locks;
};

namespace watching {

constexpr greg_t trapFlag = 0x100;

// The handler must not allocate.
inline int allocations, callsOfHip, lockCount;
inline uintptr_t locks[256], hipStart, hipEnd, returnFromHip;
inline void *allocators[6], *readerLock, *writerLock;

[[gnu::naked]] inline void stepAgain() { asm("int3"); }

/// The operand of `lock cmpxchg`, with which every mutex and spin lock here starts; else 0.
inline uintptr_t lockedAt(const uint8_t *code, const greg_t *registers) {
  constexpr int byNumber[] = {REG_RAX, REG_RCX, REG_RDX, REG_RBX, REG_RSP, REG_RBP,
                              REG_RSI, REG_RDI, REG_R8,  REG_R9,  REG_R10, REG_R11,
                              REG_R12, REG_R13, REG_R14, REG_R15};
  if (*code++ != 0xf0)
    return 0;
  int rex = (*code & 0xf0) == 0x40 ? *code++ : 0;
  if (code[0] != 0x0f || (code[1] & 0xfe) != 0xb0)
    return 0;
  int mode = code[2] >> 6, base = code[2] & 7;
  code += 3;
  greg_t address = 0;
  bool isRelative = mode == 0 && base == 5;
  if (base == 4) {
    int index = (*code >> 3 & 7) | (rex & 2) << 2;
    address = index == 4 ? 0 : registers[byNumber[index]] << (*code >> 6);
    base = *code++ & 7;
  }
  int32_t displacement = mode == 1 ? int8_t(*code) : 0;
  if (mode == 2 || isRelative)
    std::memcpy(&displacement, code, sizeof displacement);
  return address + displacement +
         (isRelative ? greg_t(code + sizeof displacement)
                     : registers[byNumber[base | (rex & 1) << 3]]);
}

inline void onStep(int, siginfo_t *, void *context) {
  greg_t *registers = static_cast<ucontext_t *>(context)->uc_mcontext.gregs;
  if (registers[REG_RIP] == greg_t(stepAgain) + 1) {
    registers[REG_RIP] = greg_t(returnFromHip);
    registers[REG_EFL] |= trapFlag;
  }
  auto *code = reinterpret_cast<uint8_t *>(registers[REG_RIP]);
  if (uintptr_t(code) - hipStart < hipEnd - hipStart) {
    // HIP runs freely, and returns to the breakpoint.
    auto &returnAddress = *reinterpret_cast<uintptr_t *>(registers[REG_RSP]);
    returnFromHip = returnAddress;
    returnAddress = uintptr_t(stepAgain);
    registers[REG_EFL] &= ~trapFlag;
    ++callsOfHip;
    return;
  }
  for (void *allocator : allocators)
    allocations += code == allocator;
  bool isSharedLock = code == readerLock || code == writerLock;
  if (uintptr_t lock = isSharedLock ? registers[REG_RDI] : lockedAt(code, registers))
    locks[lockCount++ % std::size(locks)] = lock;
}

inline void prepare() {
  dl_iterate_phdr(
      [](dl_phdr_info *library, size_t, void *) {
        if (std::strstr(library->dlpi_name, "libamdhip64"))
          for (int i = 0; i < library->dlpi_phnum; ++i)
            if (const Elf64_Phdr &segment = library->dlpi_phdr[i]; segment.p_flags & PF_X) {
              hipStart = library->dlpi_addr + segment.p_vaddr;
              hipEnd = hipStart + segment.p_memsz;
            }
        return 0;
      },
      nullptr);
  void **next = allocators;
  for (const char *name :
       {"malloc", "calloc", "realloc", "memalign", "aligned_alloc", "posix_memalign"})
    *next++ = dlsym(RTLD_DEFAULT, name);
  readerLock = dlsym(RTLD_DEFAULT, "pthread_rwlock_rdlock");
  writerLock = dlsym(RTLD_DEFAULT, "pthread_rwlock_wrlock");
  struct sigaction action{};
  action.sa_sigaction = onStep;
  action.sa_flags = SA_SIGINFO;
  sigaction(SIGTRAP, &action, nullptr);
  allocations = callsOfHip = lockCount = 0;
}

[[gnu::naked]] inline void toggleStepping() { asm("pushfq; xorq $0x100, (%rsp); popfq; ret"); }

} // namespace watching

/// HIP must have been loaded.
template <class Call> Seen watch(Call call) {
  using namespace watching;
  prepare();
  toggleStepping();
  call();
  toggleStepping();
  return {allocations, callsOfHip, {locks, locks + std::min<size_t>(lockCount, std::size(locks))}};
}
