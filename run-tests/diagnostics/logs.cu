// The log of failed calls.
// RUN: %compile -std=c++17 %s -lcuda -o %t && env LOG=%t.txt %run %t | diff -u %S/logs.expected -
#include "../Inputs/scenario.h"

#include <algorithm>
#include <fstream>
#include <iterator>

static void failOnce() {
  size_t value = 0;
  CUdeviceptr pointer = 0;
  (void)cuMemAlloc(&pointer, value);
}

static bool mentionsFailure(const std::string &log) {
  return log.find("cuMemAlloc") != std::string::npos;
}

static std::string dump(CUlogIterator *iterator, size_t room = 25600) {
  std::string text(room, 'x');
  NEED(cuLogsDumpToMemory(iterator, text.data(), &room, 0));
  NEED(room && text[room] ? CUDA_ERROR_UNKNOWN : CUDA_SUCCESS);
  return text.substr(0, room);
}

SCENARIO(beforeInitialisation) {
  CUlogIterator iterator = 0;
  SEE(cuLogsCurrent(&iterator, 0));
}

SCENARIO(memory) {
  CUlogIterator iterator = 0, start = 0;
  char small[4];
  size_t size = sizeof small;
  usePrimary();
  SEE(cuLogsCurrent(nullptr, 0));
  SEE(cuLogsDumpToMemory(nullptr, nullptr, &size, 0));
  SEE(cuLogsDumpToMemory(nullptr, small, nullptr, 0));
  SEE(cuLogsCurrent(&iterator, 0));
  SEE(dump(&iterator).size());
  start = iterator;
  failOnce();
  std::string log = dump(&iterator);
  SEE(mentionsFailure(log));
  SEE(!log.empty() && log.back() == '\n');
  SEE(dump(&iterator).size());
  SEE(dump(&start) == log);
  SEE(mentionsFailure(dump(nullptr)));
  SEE(cuLogsDumpToMemory(nullptr, small, &size, 0));
  SEE(size);

  for (int count = 0; count < 1000; ++count)
    failOnce();
  start = iterator;
  log = dump(&iterator);
  SEE(std::count(log.begin(), log.end(), '\n') <= 101);
  log = dump(&start, 1000);
  SEE(mentionsFailure(log) && log.size() < 1000);
  SEE(start == iterator);
}

SCENARIO(file) {
  const char *path = std::getenv("LOG");
  CUlogIterator iterator = 0;
  usePrimary();
  SEE(cuLogsDumpToFile(nullptr, nullptr, 0));
  SEE(cuLogsDumpToFile(nullptr, "/no/such/directory", 0));
  NEED(cuLogsCurrent(&iterator, 0));
  std::ofstream(path) << "earlier\n";
  failOnce();
  SEE(cuLogsDumpToFile(&iterator, path, 0));
  std::ifstream stream(path);
  std::string log(std::istreambuf_iterator<char>(stream), {});
  SEE(mentionsFailure(log));
  SEE(log.find("earlier") == 0);
  SEE(dump(&iterator).size());
}

SCENARIO(callbacks) {
  std::string heard;
  CUlogsCallbackHandle handle = nullptr;
  auto listen = [](void *data, CUlogLevel level, char *message, size_t length) {
    if (level == CU_LOG_LEVEL_ERROR)
      static_cast<std::string *>(data)->append(message, length);
  };
  usePrimary();
  SEE(cuLogsRegisterCallback(nullptr, &heard, &handle));
  SEE(cuLogsUnregisterCallback(nullptr));
  SEE(cuLogsRegisterCallback(listen, &heard, &handle));
  failOnce();
  SEE(mentionsFailure(heard));
  SEE(cuLogsUnregisterCallback(handle));
  heard.clear();
  failOnce();
  SEE(heard.size());
  SEE(cuLogsRegisterCallback(listen, &heard, nullptr));
  failOnce();
  SEE(mentionsFailure(heard));
}
