// The log of the most recent failed calls and their reasons, which the cuLogs functions read.
#pragma once

#include "runtime/base/status.h"

#include <functional>

namespace redscale::errorLog {

/// A callback for new messages. It runs on the thread whose call failed, and gets the message
/// without its time or a newline.
using Listener = std::function<void(char *message, size_t length)>;

/// Returns a number for removeListener(), which is never 0.
uint64_t addListener(Listener listener);
Status removeListener(uint64_t number);

/// The position that the next message will have.
unsigned end();

/// Both dumps start at `*position`, or at the oldest message if `position` is null. Afterwards
/// `*position` is the end of the log.
Status dumpToFile(unsigned *position, const char *path);
/// Older messages are left out if they do not fit. `size` is the buffer's size, and becomes the
/// length of the text.
Status dumpToMemory(unsigned *position, char *buffer, size_t &size);

} // namespace redscale::errorLog
