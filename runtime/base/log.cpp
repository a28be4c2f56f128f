#include "runtime/base/log.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <map>
#include <mutex>
#include <pthread.h>
#include <string>
#include <unistd.h>

namespace redscale {
namespace errorLog {
namespace {

/// CUDA promises that a buffer of 25,600 bytes holds the whole log.
constexpr unsigned capacity = 100, longestMessage = 210;
constexpr std::string_view lostNote = "Older messages are missing.\n";

struct Entry {
  timespec time;
  pid_t thread;
  char message[longestMessage];

  [[nodiscard]] std::string line() const {
    tm local{};
    localtime_r(&time.tv_sec, &local);
    char text[longestMessage + 64];
    std::snprintf(text, sizeof text, "[%02d:%02d:%02d.%03ld][%d][CUDA][E] %s\n", local.tm_hour,
                  local.tm_min, local.tm_sec, time.tv_nsec / 1000000, thread, message);
    return text;
  }
};

struct Log {
  /// Recursive, because a listener may make calls that fail, or remove itself.
  std::recursive_mutex mutex;
  Entry entries[capacity];
  uint64_t count = 0, lastListener = 0;
  std::map<uint64_t, Listener> listeners;
  bool notifying = false;

  void add(const Entry &entry) {
    std::lock_guard lock(mutex);
    entries[count++ % capacity] = entry;
    if (listeners.empty() || std::exchange(notifying, true))
      return;
    for (uint64_t last = 0; listeners.upper_bound(last) != listeners.end();) {
      auto [number, listener] = *listeners.upper_bound(last);
      Entry copy = entry;
      listener(copy.message, std::string_view(copy.message).size());
      last = number;
    }
    notifying = false;
  }

  /// The newest messages since `position` that fit in `room`.
  Result<std::string> text(const unsigned *position, size_t room) const {
    uint64_t wanted = position ? unsigned(count) - *position : count;
    if (wanted > count)
      return invalidValue("the iterator is beyond the end of the log");
    std::string newest;
    uint64_t taken = 0;
    for (; taken < std::min<uint64_t>(wanted, capacity); ++taken) {
      std::string line = entries[(count - 1 - taken) % capacity].line();
      if (newest.size() + line.size() + (taken + 1 < wanted ? lostNote.size() : 0) > room)
        break;
      newest.insert(0, line);
    }
    if (taken == wanted)
      return newest;
    if (taken == 0)
      return invalidValue("the buffer is too short for any message");
    return std::string(lostNote) + newest;
  }
};

Log &theLog() {
  static Log *log = [] {
    // A forked child gets a fresh mutex. Its CUDA calls fail and are logged, and another thread of
    // the parent may have held the mutex during the fork.
    pthread_atfork(nullptr, nullptr, [] { new (&theLog().mutex) std::recursive_mutex; });
    return new Log;
  }();
  return *log;
}

} // namespace

uint64_t addListener(Listener listener) {
  std::lock_guard lock(theLog().mutex);
  theLog().listeners[++theLog().lastListener] = std::move(listener);
  return theLog().lastListener;
}

Status removeListener(uint64_t number) {
  std::lock_guard lock(theLog().mutex);
  return theLog().listeners.erase(number) ? success : invalidValue("there is no such callback");
}

unsigned end() {
  std::lock_guard lock(theLog().mutex);
  return theLog().count;
}

Status dumpToFile(unsigned *position, const char *path) {
  std::lock_guard lock(theLog().mutex);
  Result<std::string> text = theLog().text(position, SIZE_MAX);
  if (text.failed())
    return text.status();
  if (!(std::ofstream(path) << *text << std::flush))
    return invalidValue("the file cannot be written");
  setIfWanted(position, theLog().count);
  return success;
}

Status dumpToMemory(unsigned *position, char *buffer, size_t &size) {
  std::lock_guard lock(theLog().mutex);
  size_t room = std::exchange(size, 0);
  if (room == 0)
    return invalidValue("the buffer has no room");
  Result<std::string> text = theLog().text(position, room - 1);
  if (text.failed())
    return text.status();
  size = text->copy(buffer, room);
  buffer[size] = '\0';
  setIfWanted(position, theLog().count);
  return success;
}

} // namespace errorLog

void logFailure(const char *function, Status failure) {
  static const bool printed = [] {
    const char *setting = std::getenv("REDSCALE_LOG");
    return setting && *setting && std::string_view(setting) != "0";
  }();
  if (failure.code() == CUDA_ERROR_NOT_READY)
    return;
  errorLog::Entry entry{{}, gettid(), {}};
  clock_gettime(CLOCK_REALTIME, &entry.time);
  std::snprintf(entry.message, sizeof entry.message, "%s: error %d: %s", function, failure.code(),
                failure.reason());
  if (printed)
    tellUser("%s: error %d: %s", function, failure.code(), failure.reason());
  errorLog::theLog().add(entry);
}

} // namespace redscale
