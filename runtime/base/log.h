// The most recent failed calls and their reasons, as CUDA's log functions read them.
#pragma once

#include "runtime/base/status.h"

#include <functional>

namespace redscale::errorLog {

/// Is given each message, without its time or a newline, on the thread whose call failed.
using Listener = std::function<void(char *message, size_t length)>;

/// Returns a number that is never 0.
uint64_t addListener(Listener listener);
Status removeListener(uint64_t number);

/// Where the next message will be.
unsigned end();

/// These start at `*position`, or at the oldest message if it is null, and move it to the end.
Status dumpToFile(unsigned *position, const char *path);
/// Leaves out the older messages that do not fit. `size` becomes the length of the text.
Status dumpToMemory(unsigned *position, char *buffer, size_t &size);

} // namespace redscale::errorLog
