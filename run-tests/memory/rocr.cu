// Effects that CUDA cannot show, read from ROCr: hints where pages can move, dma-bufs, the RDMA
// flush.
// REQUIRES: simulator
// RUN: %nvcc -std=c++17 -isystem %build/rocm-include %s -lcuda -ldl -o %t
// RUN: env REDSCALE_SIM_SVM=1 %run %t | FileCheck %s
#include "../Inputs/gate.h"
#include "Inputs/pool.h"

#include <dlfcn.h>
#include <hsa/hsa_ext_amd.h>

#define ROCR(name)                                                                                 \
  reinterpret_cast<decltype(&(name))>(                                                             \
      dlsym(dlopen("libhsa-runtime64.so.1", RTLD_NOW | RTLD_NOLOAD), #name))

static uint64_t agentOf(hsa_device_type_t wanted) {
  std::vector<hsa_agent_t> agents;
  auto collect = [](hsa_agent_t agent, void *list) {
    static_cast<std::vector<hsa_agent_t> *>(list)->push_back(agent);
    return HSA_STATUS_SUCCESS;
  };
  NEED(ROCR(hsa_iterate_agents)(collect, &agents));
  for (hsa_agent_t agent : agents) {
    hsa_device_type_t type{};
    NEED(ROCR(hsa_agent_get_info)(agent, HSA_AGENT_INFO_DEVICE, &type));
    if (type == wanted)
      return agent.handle;
  }
  return 1;
}

static uint64_t ofPage(void *start, hsa_amd_svm_attribute_t which) {
  hsa_amd_svm_attribute_pair_t pair{uint64_t(which), 0};
  NEED(ROCR(hsa_amd_svm_attributes_get)(start, page, &pair, 1));
  return pair.value;
}

// CHECK-LABEL: {{^}}hints
SCENARIO(hints) {
  char *memory = nullptr;
  NEED(cudaMallocManaged(&memory, 2 * page));
  uint64_t gpu = agentOf(HSA_DEVICE_TYPE_GPU), host = agentOf(HSA_DEVICE_TYPE_CPU);
  NEED(cudaMemAdvise(memory, page, cudaMemAdviseSetReadMostly, 0));
  NEED(cudaMemAdvise(memory + page, page, cudaMemAdviseSetPreferredLocation, 0));
  SEE(ofPage(memory, HSA_AMD_SVM_ATTRIB_READ_MOSTLY));                      // CHECK-NEXT: : 1
  SEE(ofPage(memory + page, HSA_AMD_SVM_ATTRIB_READ_MOSTLY));               // CHECK-NEXT: : 0
  SEE(ofPage(memory + page, HSA_AMD_SVM_ATTRIB_PREFERRED_LOCATION) == gpu); // CHECK-NEXT: : yes

  auto isAt = [&](uint64_t agent) {
    return soon([&] { return ofPage(memory, HSA_AMD_SVM_ATTRIB_PREFETCH_LOCATION) == agent; });
  };
  cudaStream_t stream = newStream();
  NEED(cudaMemPrefetchAsync(memory + 1, page - 2, 0, stream));
  SEE(isAt(gpu)); // CHECK-NEXT: : yes

  // A prefetch takes its turn in the stream, and the host does not wait for it.
  Gate gate;
  gate.hold(stream);
  NEED(cudaMemPrefetchAsync(memory, page, cudaCpuDeviceId, stream));
  SEE(isAt(host)); // CHECK-NEXT: : no
  gate.open();
  NEED(cudaStreamSynchronize(stream));
  SEE(isAt(host));       // CHECK-NEXT: : yes
  SEE(cudaFree(memory)); // CHECK-NEXT: : cudaSuccess
}

// CHECK-LABEL: {{^}}flush
SCENARIO(flush) {
  usePrimary();
  hsa_amd_hdp_flush_t registers{};
  NEED(ROCR(hsa_agent_get_info)({agentOf(HSA_DEVICE_TYPE_GPU)},
                                hsa_agent_info_t(HSA_AMD_AGENT_INFO_HDP_FLUSH), &registers));
  volatile uint32_t &written = *registers.HDP_MEM_FLUSH_CNTL;
  SEE(attribute(CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS)); // CHECK-NEXT: : 1
  written = 0;
  NEED(cuFlushGPUDirectRDMAWrites(CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TARGET_CURRENT_CTX,
                                  CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_OWNER));
  SEE(+written); // CHECK-NEXT: : 1
  written = 0;
  NEED(cudaDeviceFlushGPUDirectRDMAWrites(cudaFlushGPUDirectRDMAWritesTargetCurrentDevice,
                                          cudaFlushGPUDirectRDMAWritesToAllDevices));
  SEE(+written); // CHECK-NEXT: : 1
}

// The simulator's dma-bufs are files that anyone can read, as a network card would.
// CHECK-LABEL: {{^}}dmaBuf
SCENARIO(dmaBuf) {
  auto exported = [](int *memory, int value) {
    int file = -1, found = 0;
    NEED(cuMemGetHandleForAddressRange(&file, address(memory), page,
                                       CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD, 0));
    put<<<1, 1>>>(memory + 3, value);
    NEED(cudaDeviceSynchronize());
    NEED(pread(file, &found, sizeof found, 12) != sizeof found);
    return found;
  };
  SEE(exported(deviceArray<int>(page), 1));          // CHECK-NEXT: : 1
  SEE(exported(mapAnywhere(create(page), page), 2)); // CHECK-NEXT: : 2
  SEE(exported(allocate(page, newPool()), 3));       // CHECK-NEXT: : 3

  // ROCr would hand out the whole allocation, with the range somewhere inside it.
  int file = -1;
  SEE(cuMemGetHandleForAddressRange(&file, address(deviceArray<int>(page)) + page, page,
                                    CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD, 0));
  // CHECK-NEXT: : CUDA_ERROR_NOT_SUPPORTED
}
