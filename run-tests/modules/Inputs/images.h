// The files that a test's RUN lines compiled, and name in the environment.
#pragma once

#include "../../Inputs/scenario.h"

#include <fstream>
#include <iterator>

inline const char *modulePath() { return std::getenv("MODULE"); }

inline std::string readFile(const std::string &path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}
