// Nodes that name a library's kernel or a CUDA array.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/resources.expected -
#include "../Inputs/scenario.h"

__global__ void store(int *out, int value) { *out = value; }
__global__ void sample(int *out, cudaTextureObject_t texture) { *out = tex2D<int>(texture, 2, 1); }

static void launchOnce(cudaGraph_t graph) {
  cudaGraphExec_t exec = nullptr;
  NEED(cudaGraphInstantiate(&exec, graph, 0));
  NEED(cudaGraphLaunch(exec, nullptr));
  NEED(cudaDeviceSynchronize());
}

SCENARIO(libraryKernels) {
  CUcontext context = usePrimary();
  int *out = deviceArray<int>(1), value = 5;
  void *args[] = {&out, &value};
  CUkernel kernel = nullptr;
  CUgraph graph = nullptr;
  CUgraphNode node = nullptr, second = nullptr;
  NEED(cudaGetKernel(&kernel, store));
  NEED(cuGraphCreate(&graph, 0));
  CUDA_KERNEL_NODE_PARAMS given{nullptr, 1, 1, 1, 1, 1, 1, 0, args, nullptr, kernel, context};
  CUDA_KERNEL_NODE_PARAMS read{};
  SEE(cuGraphAddKernelNode(&node, graph, nullptr, 0, &given));
  SEE(cuGraphKernelNodeGetParams(node, &read));
  SEE(read.kern == kernel);
  launchOnce(graph);
  SEE(fetch(out));

  value = 6;
  cudaKernelNodeParams cast{kernel, 1, 1, 0, args, nullptr};
  SEE(cudaGraphAddKernelNode(&second, graph, &node, 1, &cast));
  launchOnce(graph);
  SEE(fetch(out));
}

SCENARIO(arrays) {
  int *texels = pinnedArray<int>(8), *back = pinnedArray<int>(8), *out = deviceArray<int>(1);
  for (int index = 0; index < 8; ++index)
    texels[index] = 10 + index;
  cudaArray_t array = nullptr;
  cudaChannelFormatDesc format = cudaCreateChannelDesc<int>();
  NEED(cudaMallocArray(&array, &format, 4, 2));
  cudaResourceDesc resource{};
  cudaTextureDesc description{};
  cudaTextureObject_t texture = 0;
  resource.res.array.array = array;
  NEED(cudaCreateTextureObject(&texture, &resource, &description, nullptr));

  cudaGraph_t graph = nullptr;
  cudaStream_t stream = newStream();
  NEED(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  SEE(cudaMemcpy2DToArrayAsync(array, 0, 0, texels, 16, 16, 2, cudaMemcpyHostToDevice, stream));
  sample<<<1, 1, 0, stream>>>(out, texture);
  NEED(cudaStreamEndCapture(stream, &graph));
  texels[6] = 99;
  launchOnce(graph);
  SEE(fetch(out));

  cudaGraphNode_t node = nullptr;
  cudaMemcpy3DParms copy{}, read{};
  copy.srcArray = array;
  copy.srcPos = {1, 0, 0};
  copy.dstPtr = {back, 16, 4, 2};
  copy.extent = {3, 2, 1};
  copy.kind = cudaMemcpyDeviceToHost;
  NEED(cudaGraphCreate(&graph, 0));
  SEE(cudaGraphAddMemcpyNode(&node, graph, nullptr, 0, &copy));
  SEE(cudaGraphMemcpyNodeGetParams(node, &read));
  SEE(read.srcArray == array);
  SEE(read.srcPos.x);
  SEE(read.extent.width);
  launchOnce(graph);
  SEE(back[0]);
  SEE(back[3]);
  SEE(back[5]);
}
