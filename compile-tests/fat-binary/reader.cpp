// RUN: clang++ -std=c++20 -fsanitize=address,undefined -fno-sanitize-recover=all -I%root %s %root/common/fat_binary.cpp -o %t
// RUN: %t | FileCheck --match-full-lines %s
// TIDY-FLAGS: -I.
#include "common/fat_binary.h"

#include <cstdio>

using namespace redscale;

static bool isRejected(std::string_view bytes) {
  // On the heap and of exactly this size, so that the sanitizer sees any read past the end.
  std::vector<char> copy(bytes.begin(), bytes.end());
  return std::holds_alternative<FatBinaryError>(readFatBinary({copy.data(), copy.size()}));
}

static void print(const FatBinaryOrError &result) {
  if (const auto *error = std::get_if<FatBinaryError>(&result))
    std::puts(error->message.c_str());
  if (const auto *binary = std::get_if<FatBinary>(&result))
    for (const FatBinaryEntry &entry : binary->entries)
      std::printf("%s kind %d sm_%u '%s' of %zu\n", std::string(entry.target).c_str(),
                  static_cast<int>(entry.kind), entry.cudaArch, std::string(entry.bytes).c_str(),
                  binary->size);
}

int main() {
  const FatBinaryEntry entries[] = {{"gfx1100", CodeKind::CodeObject, 86, "one"},
                                    {"gfx1201", CodeKind::Bitcode, 75, "and another"}};
  const std::string bytes = writeFatBinary(entries);

  // A header of 40 bytes, two records of 48, and contents padded to 8 and 16.
  // CHECK: gfx1100 kind 1 sm_86 'one' of 160
  // CHECK-NEXT: gfx1201 kind 2 sm_75 'and another' of 160
  print(readFatBinaryAt((bytes + "trailing").data()));

  // CHECK-NEXT: not a Redscale fat binary
  print(readFatBinaryAt("RED"));
  // CHECK-NEXT: the fat binary is truncated: it has 100 bytes and needs 160
  print(readFatBinary(std::string_view(bytes).substr(0, 100)));

  auto changed = [&](size_t offset, int bits) {
    std::string copy = bytes;
    copy[offset] = static_cast<char>(copy[offset] ^ bits);
    return copy;
  };
  // CHECK-NEXT: the fat binary has format version 3, and this Redscale reads up to version 1: {{.*}}
  print(readFatBinary(changed(8, 2)));
  // A wrong size is noticed before it is used.
  // CHECK-NEXT: the fat binary is corrupt: its header does not match its checksum
  print(readFatBinaryAt(changed(20, 1).data()));
  // CHECK-NEXT: the fat binary is corrupt: its contents do not match their checksum
  print(readFatBinary(changed(137, 1)));

  int accepted = 0;
  for (size_t offset = 0; offset < bytes.size(); ++offset) {
    accepted += !isRejected(std::string_view(bytes).substr(0, offset));
    for (int bit = 0; bit < 8; ++bit)
      accepted += !isRejected(changed(offset, 1 << bit));
  }
  // CHECK-NEXT: 0 damaged copies accepted
  std::printf("%d damaged copies accepted\n", accepted);
}
