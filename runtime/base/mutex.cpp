#include "runtime/base/mutex.h"

#include <linux/futex.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace redscale {

#if !__has_feature(thread_sanitizer)
void Mutex::wait() noexcept {
  // Most holders need far less time than it takes to sleep and be woken.
  constexpr int maxSpins = 50;
  for (int spins = 0; spins < maxSpins; ++spins) {
    __builtin_ia32_pause();
    if (state.load(std::memory_order_relaxed) == Free && try_lock())
      return;
  }
  while (state.exchange(Awaited, std::memory_order_acquire) != Free)
    syscall(SYS_futex, &state, FUTEX_WAIT_PRIVATE, int(Awaited), nullptr);
}

// The mutex may be gone by now. The kernel uses only its address.
void Mutex::wakeOne() noexcept { syscall(SYS_futex, &state, FUTEX_WAKE_PRIVATE, 1); }
#endif

} // namespace redscale
