// Runs one case, since many of them stop a device or end the process.
#include "simulator/tests/harness.h"

#include <cstdio>

int main(int argc, char **argv) {
  for (auto cases : {harness::memoryCases(), harness::queueCases()}) {
    for (const harness::Case &each : cases) {
      if (argc == 3 && each.name == argv[2]) {
        each.body(harness::Program(argv[1]));
        return 0;
      }
    }
  }
  std::fputs("usage: simulator-hsa-test CODE-OBJECT CASE\n", stderr);
  return 2;
}
