// A module image that is cut short or damaged is refused, even where the call is not told its size.
// RUN: %compile -cubin -DKERNELS %s -o %t.cubin && %compile -fatbin -DKERNELS %s -o %t.fatbin
// RUN: %compile -std=c++17 %s -lcuda -o %t
// RUN: env IMAGE=%t %run %t 2> %t.log | FileCheck %s
#ifdef KERNELS
__device__ int counter = 3;
extern "C" __global__ void add(int amount) { counter += amount; }
#else
#include "../Inputs/scenario.h"

#include <elf.h>
#include <fstream>
#include <sys/mman.h>

std::string readImage(const char *extension) {
  std::ifstream file(std::getenv("IMAGE") + std::string(extension), std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

/// The byte after the image cannot be read.
CUresult load(const std::string &image) {
  constexpr size_t capacity = 1 << 20;
  static char *const start = static_cast<char *>(
      mmap(nullptr, 2 * capacity, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
  NEED(mprotect(start, capacity, PROT_READ | PROT_WRITE));
  char *copy = start + capacity - image.size();
  image.copy(copy, image.size());
  CUmodule module = nullptr;
  return cuModuleLoadData(&module, copy);
}

bool refusesEveryPrefix(std::string image) {
  NEED(load(image));
  do
    image.pop_back();
  while (load(image) == CUDA_ERROR_INVALID_IMAGE && !image.empty());
  return image.empty();
}

// CHECK-LABEL: truncated
SCENARIO(truncated) {
  usePrimary();
  SEE(refusesEveryPrefix(readImage(".cubin")));  // CHECK-NEXT: yes
  SEE(refusesEveryPrefix(readImage(".fatbin"))); // CHECK-NEXT: yes
}

/// Overwrites the first place in the code object that has `text`.
CUresult loadWith(const std::string &text, const std::string &replacement) {
  std::string image = readImage(".cubin");
  return load(image.replace(image.find(text), replacement.size(), replacement));
}

template <class Change> CUresult loadChanged(Change change) {
  std::string image = readImage(".cubin");
  auto *header = reinterpret_cast<Elf64_Ehdr *>(image.data());
  // The first program header describes the table, and the first section is empty.
  change(reinterpret_cast<Elf64_Phdr *>(&image[header->e_phoff])[1],
         reinterpret_cast<Elf64_Shdr *>(&image[header->e_shoff])[header->e_shnum - 1]);
  return load(image);
}

// CHECK-LABEL: damaged
// CHECK-NEXT: CUDA_SUCCESS
// CHECK-COUNT-9: CUDA_ERROR_INVALID_IMAGE
SCENARIO(damaged) {
  usePrimary();
  SEE(loadWith("counter", "counter"));
  // HIP aborts if the two symbol tables differ, and crashes if it finds no .strtab.
  SEE(loadWith("counter", "pointer"));
  SEE(loadWith(".strtab", ".strtax"));
  // In the metadata: a kernel with no descriptor, an argument beyond the rest, maps as keys, and
  // arrays in arrays.
  SEE(loadWith("add.kd", "sub.kd"));
  SEE(loadWith(".offset", ".offset\x7f"));
  SEE(loadWith("\xa5.args", "\x81\x80\x01\x80\x01\x01"));
  SEE(loadWith(".args", ".args" + std::string(40, '\x91')));
  SEE(loadChanged([](Elf64_Phdr &segment, Elf64_Shdr &) { segment.p_memsz = 1ULL << 36; }));
  SEE(loadChanged([](Elf64_Phdr &segment, Elf64_Shdr &) { segment.p_offset = 1 << 30; }));
  SEE(loadChanged([](Elf64_Phdr &, Elf64_Shdr &section) { section.sh_size = 1 << 30; }));
}

// CHECK-LABEL: endless
SCENARIO(endless) {
  usePrimary();
  std::string path = std::getenv("IMAGE") + std::string(".huge");
  std::ofstream(path) << readImage(".cubin");
  NEED(truncate(path.c_str(), (1LL << 32) + 1));
  CUmodule module = nullptr;
  SEE(cuModuleLoad(&module, path.c_str())); // CHECK-NEXT: CUDA_ERROR_INVALID_IMAGE
  SEE(cuModuleLoad(&module, "/dev/zero"));  // CHECK-NEXT: CUDA_ERROR_INVALID_IMAGE
  unlink(path.c_str());
}
#endif
