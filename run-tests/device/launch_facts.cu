// A kernel knows how it was launched. These checks pass on NVIDIA's GPUs too.
// RUN: %compile -std=c++17 -arch=sm_86 %s -o %t && %run %t && %run %t sync
#include "Inputs/check.h"

#include <cooperative_groups.h>

#include <cstdint>

namespace cg = cooperative_groups;

struct Facts {
  uint64_t gridId;
  uint32_t dynamicBytes, totalBytes;
  bool isValid, isGridConstant, isAnotherGridConstant;
  int viaParameterSpace;
};

__managed__ Facts facts;

__device__ __noinline__ void learn() {
  asm("mov.u64 %0, %%gridid;" : "=l"(facts.gridId));
  asm("mov.u32 %0, %%dynamic_smem_size;" : "=r"(facts.dynamicBytes));
  asm("mov.u32 %0, %%total_smem_size;" : "=r"(facts.totalBytes));
  facts.isValid = cg::this_grid().is_valid();
}

__global__ void withoutParameters() { learn(); }

struct Odd {
  char letters[5];
};

__global__ void withParameters(char, const __grid_constant__ Odd odd) {
  learn();
  facts.isGridConstant = __isGridConstant(&odd.letters[4]);
  facts.isAnotherGridConstant = __isGridConstant(&facts);
  facts.viaParameterSpace = *static_cast<const unsigned char *>(
      __cvta_grid_constant_to_generic(__cvta_generic_to_grid_constant(&odd) + 4));
}

__global__ void syncGrid() { cg::this_grid().sync(); }

int main(int argc, char **) {
  if (argc > 1) {
    // More blocks than can run at once, which would wait for ever.
    syncGrid<<<5000, 32>>>();
    return cudaDeviceSynchronize() != cudaErrorLaunchFailure;
  }

  withoutParameters<<<1, 1, 1000>>>();
  EXPECT(finished() && !facts.isValid && facts.dynamicBytes == 1000);
  EXPECT(facts.totalBytes >= 1000 && facts.totalBytes % 128 == 0);
  uint64_t first = facts.gridId;

  char letter = 'x';
  Odd odd{{1, 2, 3, 4, 5}};
  void *arguments[] = {&letter, &odd};
  EXPECT(cudaLaunchCooperativeKernel(reinterpret_cast<void *>(withParameters), 1, 1, arguments) ==
         cudaSuccess);
  EXPECT(finished() && facts.isValid && facts.dynamicBytes == 0 && facts.gridId > first);
  EXPECT(facts.isGridConstant && !facts.isAnotherGridConstant && facts.viaParameterSpace == 5);
}
