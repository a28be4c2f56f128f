// A finding is the user's report of a fault, or of a bug that the checks found.
#pragma once

#include "simulator/isa/workgroup.h"

namespace redscale::sim {

struct SourceLine {
  std::string file;
  unsigned line;

  std::string text() const { return file + ":" + std::to_string(line); }
};

// An instruction's line, then the calls through which it was inlined.
using SourceStack = std::vector<SourceLine>;

// The innermost line that is in no header of the toolkit or the system. Null if the stack is empty.
const SourceLine *innermostUserLine(const SourceStack &stack);

struct Finding {
  const char *kind;
  std::string message;
  std::optional<uint64_t> address;
  std::string kernel, instruction;
  std::optional<isa::Dim3> block, thread;
  SourceStack source;
};

std::string toText(const isa::Dim3 &id);
std::string toHex(uint64_t address);
// "1 warp" or "2 warps".
std::string counted(uint64_t count, const char *noun);

// Appends a line to the file that REDSCALE_SIM_REPORT names.
void record(const Finding &finding);
// Records the finding, and also prints it on stderr.
void publish(const Finding &finding);

// Appends a line for a finished kernel to the file that REDSCALE_SIM_COUNTS names.
void recordCounts(const std::string &mangledKernel, uint64_t blocks, uint64_t instructions);

} // namespace redscale::sim
