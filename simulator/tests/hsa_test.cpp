// Runs one case, since many of them stop a device or end the process.
#include "simulator/tests/harness.h"

#include <cstdio>
#include <map>

namespace harness {
namespace {

auto &cases() {
  static std::map<std::string, void (*)(const Program &)> all;
  return all;
}

} // namespace

void Case::add(const char *name, void (*body)(const Program &)) { cases().emplace(name, body); }

} // namespace harness

int main(int argc, char **argv) {
  auto found = harness::cases().find(argc == 3 ? argv[2] : "");
  if (found == harness::cases().end()) {
    std::fputs("usage: simulator-hsa-test CODE-OBJECT CASE\n", stderr);
    return 2;
  }
  found->second(harness::Program(argv[1]));
}
