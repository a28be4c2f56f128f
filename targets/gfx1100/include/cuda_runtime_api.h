/* Generated from manifest/ by scripts/generate. Do not edit. */
/* The functions of the CUDA runtime API. */
#ifndef __CUDA_RUNTIME_API_H__
#define __CUDA_RUNTIME_API_H__

#include <builtin_types.h>
#include <redscale_impl/version.h>

#define CUDART_VERSION 12090
#if REDSCALE_CUDA_API != REDSCALE_DEFAULT_CUDA_API
#  undef CUDART_VERSION
#  define CUDART_VERSION REDSCALE_CUDA_API
#endif

#define __CUDART_API_VERSION CUDART_VERSION

#ifdef __cplusplus
extern "C" {
#endif

typedef void (*cudaStreamCallback_t)(cudaStream_t stream, cudaError_t status, void *userData);

#define cudaStreamGetCaptureInfo cudaStreamGetCaptureInfo_v2
#define cudaGetDeviceProperties cudaGetDeviceProperties_v2
#define cudaSignalExternalSemaphoresAsync cudaSignalExternalSemaphoresAsync_v2
#define cudaWaitExternalSemaphoresAsync cudaWaitExternalSemaphoresAsync_v2

#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
#define cudaMemcpy2DToArray cudaMemcpy2DToArray_ptds
#define cudaMemcpy2DFromArray cudaMemcpy2DFromArray_ptds
#define cudaMemcpy2DArrayToArray cudaMemcpy2DArrayToArray_ptds
#define cudaMemcpy2DToArrayAsync cudaMemcpy2DToArrayAsync_ptsz
#define cudaMemcpy2DFromArrayAsync cudaMemcpy2DFromArrayAsync_ptsz
#define cudaMemcpyToArray cudaMemcpyToArray_ptds
#define cudaMemcpyFromArray cudaMemcpyFromArray_ptds
#define cudaMemcpyArrayToArray cudaMemcpyArrayToArray_ptds
#define cudaMemcpyToArrayAsync cudaMemcpyToArrayAsync_ptsz
#define cudaMemcpyFromArrayAsync cudaMemcpyFromArrayAsync_ptsz
#if REDSCALE_CUDA_API >= 12080
#define cudaMemcpyBatchAsync cudaMemcpyBatchAsync_ptsz
#define cudaMemcpy3DBatchAsync cudaMemcpy3DBatchAsync_ptsz
#endif
#define cudaStreamIsCapturing cudaStreamIsCapturing_ptsz
#define cudaStreamGetCaptureInfo_v2 cudaStreamGetCaptureInfo_v2_ptsz
#if REDSCALE_CUDA_API >= 12030
#define cudaStreamGetCaptureInfo_v3 cudaStreamGetCaptureInfo_v3_ptsz
#endif
#define cudaGetDriverEntryPoint cudaGetDriverEntryPoint_ptsz
#if REDSCALE_CUDA_API >= 12050
#define cudaGetDriverEntryPointByVersion cudaGetDriverEntryPointByVersion_ptsz
#endif
#define cudaEventRecord cudaEventRecord_ptsz
#define cudaEventRecordWithFlags cudaEventRecordWithFlags_ptsz
#define cudaSignalExternalSemaphoresAsync_v2 cudaSignalExternalSemaphoresAsync_v2_ptsz
#define cudaWaitExternalSemaphoresAsync_v2 cudaWaitExternalSemaphoresAsync_v2_ptsz
#define cudaStreamBeginCapture cudaStreamBeginCapture_ptsz
#if REDSCALE_CUDA_API >= 12030
#define cudaStreamBeginCaptureToGraph cudaStreamBeginCaptureToGraph_ptsz
#endif
#define cudaStreamEndCapture cudaStreamEndCapture_ptsz
#define cudaStreamUpdateCaptureDependencies cudaStreamUpdateCaptureDependencies_ptsz
#if REDSCALE_CUDA_API >= 12030
#define cudaStreamUpdateCaptureDependencies_v2 cudaStreamUpdateCaptureDependencies_v2_ptsz
#endif
#define cudaGraphInstantiateWithParams cudaGraphInstantiateWithParams_ptsz
#define cudaGraphUpload cudaGraphUpload_ptsz
#define cudaGraphLaunch cudaGraphLaunch_ptsz
#define cudaLaunchKernel cudaLaunchKernel_ptsz
#define cudaLaunchKernelExC cudaLaunchKernelExC_ptsz
#define cudaLaunchCooperativeKernel cudaLaunchCooperativeKernel_ptsz
#define cudaLaunchHostFunc cudaLaunchHostFunc_ptsz
#define cudaStreamAttachMemAsync cudaStreamAttachMemAsync_ptsz
#define cudaMemPrefetchAsync cudaMemPrefetchAsync_ptsz
#if REDSCALE_CUDA_API >= 12020
#define cudaMemPrefetchAsync_v2 cudaMemPrefetchAsync_v2_ptsz
#endif
#define cudaMallocAsync cudaMallocAsync_ptsz
#define cudaFreeAsync cudaFreeAsync_ptsz
#define cudaMallocFromPoolAsync cudaMallocFromPoolAsync_ptsz
#define cudaMemcpy3D cudaMemcpy3D_ptds
#define cudaMemcpy3DPeer cudaMemcpy3DPeer_ptds
#define cudaMemcpy3DAsync cudaMemcpy3DAsync_ptsz
#define cudaMemcpy3DPeerAsync cudaMemcpy3DPeerAsync_ptsz
#define cudaMemcpy cudaMemcpy_ptds
#define cudaMemcpy2D cudaMemcpy2D_ptds
#define cudaMemcpyToSymbol cudaMemcpyToSymbol_ptds
#define cudaMemcpyFromSymbol cudaMemcpyFromSymbol_ptds
#define cudaMemcpyAsync cudaMemcpyAsync_ptsz
#define cudaMemcpy2DAsync cudaMemcpy2DAsync_ptsz
#define cudaMemcpyToSymbolAsync cudaMemcpyToSymbolAsync_ptsz
#define cudaMemcpyFromSymbolAsync cudaMemcpyFromSymbolAsync_ptsz
#define cudaMemset cudaMemset_ptds
#define cudaMemset2D cudaMemset2D_ptds
#define cudaMemset3D cudaMemset3D_ptds
#define cudaMemsetAsync cudaMemsetAsync_ptsz
#define cudaMemset2DAsync cudaMemset2DAsync_ptsz
#define cudaMemset3DAsync cudaMemset3DAsync_ptsz
#define cudaStreamGetPriority cudaStreamGetPriority_ptsz
#define cudaStreamGetFlags cudaStreamGetFlags_ptsz
#define cudaStreamGetId cudaStreamGetId_ptsz
#if REDSCALE_CUDA_API >= 12080
#define cudaStreamGetDevice cudaStreamGetDevice_ptsz
#endif
#define cudaStreamCopyAttributes cudaStreamCopyAttributes_ptsz
#define cudaStreamGetAttribute cudaStreamGetAttribute_ptsz
#define cudaStreamSetAttribute cudaStreamSetAttribute_ptsz
#define cudaStreamWaitEvent cudaStreamWaitEvent_ptsz
#define cudaStreamAddCallback cudaStreamAddCallback_ptsz
#define cudaStreamSynchronize cudaStreamSynchronize_ptsz
#define cudaStreamQuery cudaStreamQuery_ptsz
#endif

/* Arrays */
__REDSCALE_WAIVED("cudaMallocArray is waived (not-yet): CUDA arrays cannot be allocated")
cudaError_t cudaMallocArray(
    cudaArray_t *array, const struct cudaChannelFormatDesc *desc, size_t width,
    size_t height __REDSCALE_DEFAULT(0), unsigned int flags __REDSCALE_DEFAULT(0));
__REDSCALE_WAIVED("cudaFreeArray is waived (not-yet): CUDA arrays cannot be allocated")
cudaError_t cudaFreeArray(cudaArray_t array);
__REDSCALE_WAIVED("cudaFreeMipmappedArray is waived (not-yet): CUDA arrays cannot be allocated")
cudaError_t cudaFreeMipmappedArray(cudaMipmappedArray_t mipmappedArray);
__REDSCALE_WAIVED("cudaMalloc3DArray is waived (not-yet): CUDA arrays cannot be allocated")
cudaError_t cudaMalloc3DArray(
    cudaArray_t *array, const struct cudaChannelFormatDesc *desc, struct cudaExtent extent,
    unsigned int flags __REDSCALE_DEFAULT(0));
__REDSCALE_WAIVED("cudaMallocMipmappedArray is waived (not-yet): CUDA arrays cannot be allocated")
cudaError_t cudaMallocMipmappedArray(
    cudaMipmappedArray_t *mipmappedArray, const struct cudaChannelFormatDesc *desc,
    struct cudaExtent extent, unsigned int numLevels, unsigned int flags __REDSCALE_DEFAULT(0));
__REDSCALE_WAIVED("cudaGetMipmappedArrayLevel is waived (not-yet): CUDA arrays cannot be allocated")
cudaError_t cudaGetMipmappedArrayLevel(
    cudaArray_t *levelArray, cudaMipmappedArray_const_t mipmappedArray, unsigned int level);
__REDSCALE_WAIVED("cudaArrayGetInfo is waived (not-yet): CUDA arrays cannot be allocated")
cudaError_t cudaArrayGetInfo(
    struct cudaChannelFormatDesc *desc, struct cudaExtent *extent, unsigned int *flags,
    cudaArray_t array);
__REDSCALE_WAIVED("cudaArrayGetPlane is waived (not-yet): CUDA arrays cannot be allocated")
cudaError_t cudaArrayGetPlane(cudaArray_t *pPlaneArray, cudaArray_t hArray, unsigned int planeIdx);
__REDSCALE_WAIVED("cudaArrayGetMemoryRequirements is waived (not-yet): CUDA arrays cannot be allocated")
cudaError_t cudaArrayGetMemoryRequirements(
    struct cudaArrayMemoryRequirements *memoryRequirements, cudaArray_t array, int device);
__REDSCALE_WAIVED("cudaMipmappedArrayGetMemoryRequirements is waived (not-yet): CUDA arrays cannot be allocated")
cudaError_t cudaMipmappedArrayGetMemoryRequirements(
    struct cudaArrayMemoryRequirements *memoryRequirements, cudaMipmappedArray_t mipmap,
    int device);
__REDSCALE_WAIVED("cudaArrayGetSparseProperties is waived (not-yet): CUDA arrays cannot be allocated")
cudaError_t cudaArrayGetSparseProperties(
    struct cudaArraySparseProperties *sparseProperties, cudaArray_t array);
__REDSCALE_WAIVED("cudaMipmappedArrayGetSparseProperties is waived (not-yet): CUDA arrays cannot be allocated")
cudaError_t cudaMipmappedArrayGetSparseProperties(
    struct cudaArraySparseProperties *sparseProperties, cudaMipmappedArray_t mipmap);
__REDSCALE_WAIVED("cudaMemcpy2DToArray is waived (not-yet): CUDA arrays cannot be allocated")
cudaError_t cudaMemcpy2DToArray(
    cudaArray_t dst, size_t wOffset, size_t hOffset, const void *src, size_t spitch, size_t width,
    size_t height, enum cudaMemcpyKind kind);
__REDSCALE_WAIVED("cudaMemcpy2DFromArray is waived (not-yet): CUDA arrays cannot be allocated")
cudaError_t cudaMemcpy2DFromArray(
    void *dst, size_t dpitch, cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t width,
    size_t height, enum cudaMemcpyKind kind);
__REDSCALE_WAIVED("cudaMemcpy2DArrayToArray is waived (not-yet): CUDA arrays cannot be allocated")
cudaError_t cudaMemcpy2DArrayToArray(
    cudaArray_t dst, size_t wOffsetDst, size_t hOffsetDst, cudaArray_const_t src, size_t wOffsetSrc,
    size_t hOffsetSrc, size_t width, size_t height,
    enum cudaMemcpyKind kind __REDSCALE_DEFAULT(cudaMemcpyDeviceToDevice));
__REDSCALE_WAIVED("cudaMemcpy2DToArrayAsync is waived (not-yet): CUDA arrays cannot be allocated")
cudaError_t cudaMemcpy2DToArrayAsync(
    cudaArray_t dst, size_t wOffset, size_t hOffset, const void *src, size_t spitch, size_t width,
    size_t height, enum cudaMemcpyKind kind, cudaStream_t stream __REDSCALE_DEFAULT(0));
__REDSCALE_WAIVED("cudaMemcpy2DFromArrayAsync is waived (not-yet): CUDA arrays cannot be allocated")
cudaError_t cudaMemcpy2DFromArrayAsync(
    void *dst, size_t dpitch, cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t width,
    size_t height, enum cudaMemcpyKind kind, cudaStream_t stream __REDSCALE_DEFAULT(0));
__REDSCALE_WAIVED("cudaMemcpyToArray is waived (not-yet): CUDA arrays cannot be allocated")
__REDSCALE_DEPRECATED
cudaError_t cudaMemcpyToArray(
    cudaArray_t dst, size_t wOffset, size_t hOffset, const void *src, size_t count,
    enum cudaMemcpyKind kind);
__REDSCALE_WAIVED("cudaMemcpyFromArray is waived (not-yet): CUDA arrays cannot be allocated")
__REDSCALE_DEPRECATED
cudaError_t cudaMemcpyFromArray(
    void *dst, cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t count,
    enum cudaMemcpyKind kind);
__REDSCALE_WAIVED("cudaMemcpyArrayToArray is waived (not-yet): CUDA arrays cannot be allocated")
__REDSCALE_DEPRECATED
cudaError_t cudaMemcpyArrayToArray(
    cudaArray_t dst, size_t wOffsetDst, size_t hOffsetDst, cudaArray_const_t src, size_t wOffsetSrc,
    size_t hOffsetSrc, size_t count,
    enum cudaMemcpyKind kind __REDSCALE_DEFAULT(cudaMemcpyDeviceToDevice));
__REDSCALE_WAIVED("cudaMemcpyToArrayAsync is waived (not-yet): CUDA arrays cannot be allocated")
__REDSCALE_DEPRECATED
cudaError_t cudaMemcpyToArrayAsync(
    cudaArray_t dst, size_t wOffset, size_t hOffset, const void *src, size_t count,
    enum cudaMemcpyKind kind, cudaStream_t stream __REDSCALE_DEFAULT(0));
__REDSCALE_WAIVED("cudaMemcpyFromArrayAsync is waived (not-yet): CUDA arrays cannot be allocated")
__REDSCALE_DEPRECATED
cudaError_t cudaMemcpyFromArrayAsync(
    void *dst, cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t count,
    enum cudaMemcpyKind kind, cudaStream_t stream __REDSCALE_DEFAULT(0));
__REDSCALE_WAIVED("cudaGetChannelDesc is waived (not-yet): CUDA arrays cannot be allocated")
cudaError_t cudaGetChannelDesc(struct cudaChannelFormatDesc *desc, cudaArray_const_t array);

/* Asynchronous notifications */
#if REDSCALE_CUDA_API >= 12040
__REDSCALE_WAIVED("cudaDeviceRegisterAsyncNotification is waived (not-yet): no memory budget is tracked")
cudaError_t cudaDeviceRegisterAsyncNotification(
    int device, cudaAsyncCallback callbackFunc, void *userData,
    cudaAsyncCallbackHandle_t *callback);
__REDSCALE_WAIVED("cudaDeviceUnregisterAsyncNotification is waived (not-yet): no memory budget is tracked")
cudaError_t cudaDeviceUnregisterAsyncNotification(int device, cudaAsyncCallbackHandle_t callback);
#endif

/* Batched copies */
#if REDSCALE_CUDA_API >= 12080
__REDSCALE_WAIVED("cudaMemcpyBatchAsync is waived (not-yet): copies cannot be submitted in batches")
cudaError_t cudaMemcpyBatchAsync(
    void **dsts, void **srcs, size_t *sizes, size_t count, struct cudaMemcpyAttributes *attrs,
    size_t *attrsIdxs, size_t numAttrs, size_t *failIdx, cudaStream_t stream);
__REDSCALE_WAIVED("cudaMemcpy3DBatchAsync is waived (not-yet): copies cannot be submitted in batches")
cudaError_t cudaMemcpy3DBatchAsync(
    size_t numOps, struct cudaMemcpy3DBatchOp *opList, size_t *failIdx, unsigned long long flags,
    cudaStream_t stream);
#endif

/* Stream capture queries */
cudaError_t cudaThreadExchangeStreamCaptureMode(enum cudaStreamCaptureMode *mode);
cudaError_t cudaStreamIsCapturing(
    cudaStream_t stream, enum cudaStreamCaptureStatus *pCaptureStatus);
cudaError_t cudaStreamGetCaptureInfo_v2(
    cudaStream_t stream, enum cudaStreamCaptureStatus *captureStatus_out,
    unsigned long long *id_out __REDSCALE_DEFAULT(0), cudaGraph_t *graph_out __REDSCALE_DEFAULT(0),
    const cudaGraphNode_t **dependencies_out __REDSCALE_DEFAULT(0),
    size_t *numDependencies_out __REDSCALE_DEFAULT(0));
#if REDSCALE_CUDA_API >= 12030
cudaError_t cudaStreamGetCaptureInfo_v3(
    cudaStream_t stream, enum cudaStreamCaptureStatus *captureStatus_out,
    unsigned long long *id_out __REDSCALE_DEFAULT(0), cudaGraph_t *graph_out __REDSCALE_DEFAULT(0),
    const cudaGraphNode_t **dependencies_out __REDSCALE_DEFAULT(0),
    const cudaGraphEdgeData **edgeData_out __REDSCALE_DEFAULT(0),
    size_t *numDependencies_out __REDSCALE_DEFAULT(0));
#endif

/* Channel formats */
struct cudaChannelFormatDesc cudaCreateChannelDesc(
    int x, int y, int z, int w, enum cudaChannelFormatKind f);

/* Thread block clusters */
__REDSCALE_WAIVED("cudaOccupancyMaxPotentialClusterSize is waived (hardware): RDNA has no thread block clusters")
cudaError_t cudaOccupancyMaxPotentialClusterSize(
    int *clusterSize, const void *func, const cudaLaunchConfig_t *launchConfig);
__REDSCALE_WAIVED("cudaOccupancyMaxActiveClusters is waived (hardware): RDNA has no thread block clusters")
cudaError_t cudaOccupancyMaxActiveClusters(
    int *numClusters, const void *func, const cudaLaunchConfig_t *launchConfig);

/* Contexts */
cudaError_t cudaDeviceReset(void);
cudaError_t cudaDeviceSynchronize(void);
cudaError_t cudaDeviceSetLimit(enum cudaLimit limit, size_t value);
cudaError_t cudaDeviceGetLimit(size_t *pValue, enum cudaLimit limit);
cudaError_t cudaDeviceGetCacheConfig(enum cudaFuncCache *pCacheConfig);
cudaError_t cudaDeviceGetStreamPriorityRange(int *leastPriority, int *greatestPriority);
cudaError_t cudaDeviceSetCacheConfig(enum cudaFuncCache cacheConfig);
__REDSCALE_DEPRECATED_12040
cudaError_t cudaDeviceGetSharedMemConfig(enum cudaSharedMemConfig *pConfig);
__REDSCALE_DEPRECATED_12040
cudaError_t cudaDeviceSetSharedMemConfig(enum cudaSharedMemConfig config);
__REDSCALE_DEPRECATED
cudaError_t cudaThreadExit(void);
__REDSCALE_DEPRECATED
cudaError_t cudaThreadSynchronize(void);
__REDSCALE_DEPRECATED
cudaError_t cudaThreadSetLimit(enum cudaLimit limit, size_t value);
__REDSCALE_DEPRECATED
cudaError_t cudaThreadGetLimit(size_t *pValue, enum cudaLimit limit);
__REDSCALE_DEPRECATED
cudaError_t cudaThreadGetCacheConfig(enum cudaFuncCache *pCacheConfig);
__REDSCALE_DEPRECATED
cudaError_t cudaThreadSetCacheConfig(enum cudaFuncCache cacheConfig);

/* Devices */
cudaError_t cudaDeviceGetByPCIBusId(int *device, const char *pciBusId);
cudaError_t cudaDeviceGetPCIBusId(char *pciBusId, int len, int device);
cudaError_t cudaGetDeviceCount(int *count);
cudaError_t cudaGetDeviceProperties_v2(struct cudaDeviceProp *prop, int device);
cudaError_t cudaDeviceGetAttribute(int *value, enum cudaDeviceAttr attr, int device);
cudaError_t cudaChooseDevice(int *device, const struct cudaDeviceProp *prop);
cudaError_t cudaInitDevice(int device, unsigned int deviceFlags, unsigned int flags);
cudaError_t cudaSetDevice(int device);
cudaError_t cudaGetDevice(int *device);
cudaError_t cudaSetValidDevices(int *device_arr, int len);
cudaError_t cudaSetDeviceFlags(unsigned int flags);
cudaError_t cudaGetDeviceFlags(unsigned int *flags);
cudaError_t cudaDriverGetVersion(int *driverVersion);
cudaError_t cudaRuntimeGetVersion(int *runtimeVersion);

/* Entry points */
cudaError_t cudaGetDriverEntryPoint(
    const char *symbol, void **funcPtr, unsigned long long flags,
    enum cudaDriverEntryPointQueryResult *driverStatus __REDSCALE_DEFAULT(NULL));
#if REDSCALE_CUDA_API >= 12050
cudaError_t cudaGetDriverEntryPointByVersion(
    const char *symbol, void **funcPtr, unsigned int cudaVersion, unsigned long long flags,
    enum cudaDriverEntryPointQueryResult *driverStatus __REDSCALE_DEFAULT(NULL));
#endif

/* Error handling */
cudaError_t cudaGetLastError(void);
cudaError_t cudaPeekAtLastError(void);
const char *cudaGetErrorName(cudaError_t error);
const char *cudaGetErrorString(cudaError_t error);

/* Events */
cudaError_t cudaEventCreate(cudaEvent_t *event);
cudaError_t cudaEventCreateWithFlags(cudaEvent_t *event, unsigned int flags);
cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream __REDSCALE_DEFAULT(0));
cudaError_t cudaEventRecordWithFlags(
    cudaEvent_t event, cudaStream_t stream __REDSCALE_DEFAULT(0),
    unsigned int flags __REDSCALE_DEFAULT(0));
cudaError_t cudaEventQuery(cudaEvent_t event);
cudaError_t cudaEventSynchronize(cudaEvent_t event);
cudaError_t cudaEventDestroy(cudaEvent_t event);
cudaError_t cudaEventElapsedTime(float *ms, cudaEvent_t start, cudaEvent_t end);
#if REDSCALE_CUDA_API >= 12080
cudaError_t cudaEventElapsedTime_v2(float *ms, cudaEvent_t start, cudaEvent_t end);
#endif

/* Private export tables */
__REDSCALE_WAIVED("cudaGetExportTable is waived (platform): the tables are undocumented interfaces inside NVIDIA's driver")
cudaError_t cudaGetExportTable(const void **ppExportTable, const cudaUUID_t *pExportTableId);

/* External memory and semaphores */
__REDSCALE_WAIVED("cudaImportExternalMemory is waived (not-yet): memory and semaphores of other APIs cannot be imported")
cudaError_t cudaImportExternalMemory(
    cudaExternalMemory_t *extMem_out, const struct cudaExternalMemoryHandleDesc *memHandleDesc);
__REDSCALE_WAIVED("cudaExternalMemoryGetMappedBuffer is waived (not-yet): memory and semaphores of other APIs cannot be imported")
cudaError_t cudaExternalMemoryGetMappedBuffer(
    void **devPtr, cudaExternalMemory_t extMem,
    const struct cudaExternalMemoryBufferDesc *bufferDesc);
__REDSCALE_WAIVED("cudaExternalMemoryGetMappedMipmappedArray is waived (not-yet): memory and semaphores of other APIs cannot be imported")
cudaError_t cudaExternalMemoryGetMappedMipmappedArray(
    cudaMipmappedArray_t *mipmap, cudaExternalMemory_t extMem,
    const struct cudaExternalMemoryMipmappedArrayDesc *mipmapDesc);
__REDSCALE_WAIVED("cudaDestroyExternalMemory is waived (not-yet): memory and semaphores of other APIs cannot be imported")
cudaError_t cudaDestroyExternalMemory(cudaExternalMemory_t extMem);
__REDSCALE_WAIVED("cudaImportExternalSemaphore is waived (not-yet): memory and semaphores of other APIs cannot be imported")
cudaError_t cudaImportExternalSemaphore(
    cudaExternalSemaphore_t *extSem_out,
    const struct cudaExternalSemaphoreHandleDesc *semHandleDesc);
__REDSCALE_WAIVED("cudaSignalExternalSemaphoresAsync is waived (not-yet): memory and semaphores of other APIs cannot be imported")
cudaError_t cudaSignalExternalSemaphoresAsync_v2(
    const cudaExternalSemaphore_t *extSemArray,
    const struct cudaExternalSemaphoreSignalParams *paramsArray, unsigned int numExtSems,
    cudaStream_t stream __REDSCALE_DEFAULT(0));
__REDSCALE_WAIVED("cudaWaitExternalSemaphoresAsync is waived (not-yet): memory and semaphores of other APIs cannot be imported")
cudaError_t cudaWaitExternalSemaphoresAsync_v2(
    const cudaExternalSemaphore_t *extSemArray,
    const struct cudaExternalSemaphoreWaitParams *paramsArray, unsigned int numExtSems,
    cudaStream_t stream __REDSCALE_DEFAULT(0));
__REDSCALE_WAIVED("cudaDestroyExternalSemaphore is waived (not-yet): memory and semaphores of other APIs cannot be imported")
cudaError_t cudaDestroyExternalSemaphore(cudaExternalSemaphore_t extSem);

/* Graphics interoperation */
__REDSCALE_WAIVED("cudaGraphicsUnregisterResource is waived (not-yet): OpenGL and Vulkan resources cannot be mapped")
cudaError_t cudaGraphicsUnregisterResource(cudaGraphicsResource_t resource);
__REDSCALE_WAIVED("cudaGraphicsResourceSetMapFlags is waived (not-yet): OpenGL and Vulkan resources cannot be mapped")
cudaError_t cudaGraphicsResourceSetMapFlags(cudaGraphicsResource_t resource, unsigned int flags);
__REDSCALE_WAIVED("cudaGraphicsMapResources is waived (not-yet): OpenGL and Vulkan resources cannot be mapped")
cudaError_t cudaGraphicsMapResources(
    int count, cudaGraphicsResource_t *resources, cudaStream_t stream __REDSCALE_DEFAULT(0));
__REDSCALE_WAIVED("cudaGraphicsUnmapResources is waived (not-yet): OpenGL and Vulkan resources cannot be mapped")
cudaError_t cudaGraphicsUnmapResources(
    int count, cudaGraphicsResource_t *resources, cudaStream_t stream __REDSCALE_DEFAULT(0));
__REDSCALE_WAIVED("cudaGraphicsResourceGetMappedPointer is waived (not-yet): OpenGL and Vulkan resources cannot be mapped")
cudaError_t cudaGraphicsResourceGetMappedPointer(
    void **devPtr, size_t *size, cudaGraphicsResource_t resource);
__REDSCALE_WAIVED("cudaGraphicsSubResourceGetMappedArray is waived (not-yet): OpenGL and Vulkan resources cannot be mapped")
cudaError_t cudaGraphicsSubResourceGetMappedArray(
    cudaArray_t *array, cudaGraphicsResource_t resource, unsigned int arrayIndex,
    unsigned int mipLevel);
__REDSCALE_WAIVED("cudaGraphicsResourceGetMappedMipmappedArray is waived (not-yet): OpenGL and Vulkan resources cannot be mapped")
cudaError_t cudaGraphicsResourceGetMappedMipmappedArray(
    cudaMipmappedArray_t *mipmappedArray, cudaGraphicsResource_t resource);

/* Graphs and stream capture */
__REDSCALE_WAIVED("cudaStreamBeginCapture is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaStreamBeginCapture(cudaStream_t stream, enum cudaStreamCaptureMode mode);
#if REDSCALE_CUDA_API >= 12030
__REDSCALE_WAIVED("cudaStreamBeginCaptureToGraph is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaStreamBeginCaptureToGraph(
    cudaStream_t stream, cudaGraph_t graph, const cudaGraphNode_t *dependencies,
    const cudaGraphEdgeData *dependencyData, size_t numDependencies,
    enum cudaStreamCaptureMode mode);
#endif
__REDSCALE_WAIVED("cudaStreamEndCapture is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaStreamEndCapture(cudaStream_t stream, cudaGraph_t *pGraph);
__REDSCALE_WAIVED("cudaStreamUpdateCaptureDependencies is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaStreamUpdateCaptureDependencies(
    cudaStream_t stream, cudaGraphNode_t *dependencies, size_t numDependencies,
    unsigned int flags __REDSCALE_DEFAULT(0));
#if REDSCALE_CUDA_API >= 12030
__REDSCALE_WAIVED("cudaStreamUpdateCaptureDependencies is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaStreamUpdateCaptureDependencies_v2(
    cudaStream_t stream, cudaGraphNode_t *dependencies, const cudaGraphEdgeData *dependencyData,
    size_t numDependencies, unsigned int flags __REDSCALE_DEFAULT(0));
#endif
__REDSCALE_WAIVED("cudaGraphCreate is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphCreate(cudaGraph_t *pGraph, unsigned int flags);
__REDSCALE_WAIVED("cudaGraphAddKernelNode is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphAddKernelNode(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies, const struct cudaKernelNodeParams *pNodeParams);
__REDSCALE_WAIVED("cudaGraphKernelNodeGetParams is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphKernelNodeGetParams(
    cudaGraphNode_t node, struct cudaKernelNodeParams *pNodeParams);
__REDSCALE_WAIVED("cudaGraphKernelNodeSetParams is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphKernelNodeSetParams(
    cudaGraphNode_t node, const struct cudaKernelNodeParams *pNodeParams);
__REDSCALE_WAIVED("cudaGraphKernelNodeCopyAttributes is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphKernelNodeCopyAttributes(cudaGraphNode_t hSrc, cudaGraphNode_t hDst);
__REDSCALE_WAIVED("cudaGraphKernelNodeGetAttribute is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphKernelNodeGetAttribute(
    cudaGraphNode_t hNode, cudaLaunchAttributeID attr, cudaLaunchAttributeValue *value_out);
__REDSCALE_WAIVED("cudaGraphKernelNodeSetAttribute is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphKernelNodeSetAttribute(
    cudaGraphNode_t hNode, cudaLaunchAttributeID attr, const cudaLaunchAttributeValue *value);
__REDSCALE_WAIVED("cudaGraphAddMemcpyNode is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphAddMemcpyNode(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies, const struct cudaMemcpy3DParms *pCopyParams);
__REDSCALE_WAIVED("cudaGraphAddMemcpyNodeToSymbol is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphAddMemcpyNodeToSymbol(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies, const void *symbol, const void *src, size_t count, size_t offset,
    enum cudaMemcpyKind kind);
__REDSCALE_WAIVED("cudaGraphAddMemcpyNodeFromSymbol is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphAddMemcpyNodeFromSymbol(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies, void *dst, const void *symbol, size_t count, size_t offset,
    enum cudaMemcpyKind kind);
__REDSCALE_WAIVED("cudaGraphAddMemcpyNode1D is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphAddMemcpyNode1D(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies, void *dst, const void *src, size_t count, enum cudaMemcpyKind kind);
__REDSCALE_WAIVED("cudaGraphMemcpyNodeGetParams is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphMemcpyNodeGetParams(
    cudaGraphNode_t node, struct cudaMemcpy3DParms *pNodeParams);
__REDSCALE_WAIVED("cudaGraphMemcpyNodeSetParams is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphMemcpyNodeSetParams(
    cudaGraphNode_t node, const struct cudaMemcpy3DParms *pNodeParams);
__REDSCALE_WAIVED("cudaGraphMemcpyNodeSetParamsToSymbol is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphMemcpyNodeSetParamsToSymbol(
    cudaGraphNode_t node, const void *symbol, const void *src, size_t count, size_t offset,
    enum cudaMemcpyKind kind);
__REDSCALE_WAIVED("cudaGraphMemcpyNodeSetParamsFromSymbol is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphMemcpyNodeSetParamsFromSymbol(
    cudaGraphNode_t node, void *dst, const void *symbol, size_t count, size_t offset,
    enum cudaMemcpyKind kind);
__REDSCALE_WAIVED("cudaGraphMemcpyNodeSetParams1D is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphMemcpyNodeSetParams1D(
    cudaGraphNode_t node, void *dst, const void *src, size_t count, enum cudaMemcpyKind kind);
__REDSCALE_WAIVED("cudaGraphAddMemsetNode is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphAddMemsetNode(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies, const struct cudaMemsetParams *pMemsetParams);
__REDSCALE_WAIVED("cudaGraphMemsetNodeGetParams is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphMemsetNodeGetParams(
    cudaGraphNode_t node, struct cudaMemsetParams *pNodeParams);
__REDSCALE_WAIVED("cudaGraphMemsetNodeSetParams is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphMemsetNodeSetParams(
    cudaGraphNode_t node, const struct cudaMemsetParams *pNodeParams);
__REDSCALE_WAIVED("cudaGraphAddHostNode is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphAddHostNode(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies, const struct cudaHostNodeParams *pNodeParams);
__REDSCALE_WAIVED("cudaGraphHostNodeGetParams is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphHostNodeGetParams(
    cudaGraphNode_t node, struct cudaHostNodeParams *pNodeParams);
__REDSCALE_WAIVED("cudaGraphHostNodeSetParams is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphHostNodeSetParams(
    cudaGraphNode_t node, const struct cudaHostNodeParams *pNodeParams);
__REDSCALE_WAIVED("cudaGraphAddChildGraphNode is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphAddChildGraphNode(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies, cudaGraph_t childGraph);
__REDSCALE_WAIVED("cudaGraphChildGraphNodeGetGraph is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphChildGraphNodeGetGraph(cudaGraphNode_t node, cudaGraph_t *pGraph);
__REDSCALE_WAIVED("cudaGraphAddEmptyNode is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphAddEmptyNode(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies);
__REDSCALE_WAIVED("cudaGraphAddEventRecordNode is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphAddEventRecordNode(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies, cudaEvent_t event);
__REDSCALE_WAIVED("cudaGraphEventRecordNodeGetEvent is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphEventRecordNodeGetEvent(cudaGraphNode_t node, cudaEvent_t *event_out);
__REDSCALE_WAIVED("cudaGraphEventRecordNodeSetEvent is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphEventRecordNodeSetEvent(cudaGraphNode_t node, cudaEvent_t event);
__REDSCALE_WAIVED("cudaGraphAddEventWaitNode is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphAddEventWaitNode(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies, cudaEvent_t event);
__REDSCALE_WAIVED("cudaGraphEventWaitNodeGetEvent is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphEventWaitNodeGetEvent(cudaGraphNode_t node, cudaEvent_t *event_out);
__REDSCALE_WAIVED("cudaGraphEventWaitNodeSetEvent is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphEventWaitNodeSetEvent(cudaGraphNode_t node, cudaEvent_t event);
__REDSCALE_WAIVED("cudaGraphAddExternalSemaphoresSignalNode is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphAddExternalSemaphoresSignalNode(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies, const struct cudaExternalSemaphoreSignalNodeParams *nodeParams);
__REDSCALE_WAIVED("cudaGraphExternalSemaphoresSignalNodeGetParams is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphExternalSemaphoresSignalNodeGetParams(
    cudaGraphNode_t hNode, struct cudaExternalSemaphoreSignalNodeParams *params_out);
__REDSCALE_WAIVED("cudaGraphExternalSemaphoresSignalNodeSetParams is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphExternalSemaphoresSignalNodeSetParams(
    cudaGraphNode_t hNode, const struct cudaExternalSemaphoreSignalNodeParams *nodeParams);
__REDSCALE_WAIVED("cudaGraphAddExternalSemaphoresWaitNode is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphAddExternalSemaphoresWaitNode(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies, const struct cudaExternalSemaphoreWaitNodeParams *nodeParams);
__REDSCALE_WAIVED("cudaGraphExternalSemaphoresWaitNodeGetParams is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphExternalSemaphoresWaitNodeGetParams(
    cudaGraphNode_t hNode, struct cudaExternalSemaphoreWaitNodeParams *params_out);
__REDSCALE_WAIVED("cudaGraphExternalSemaphoresWaitNodeSetParams is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphExternalSemaphoresWaitNodeSetParams(
    cudaGraphNode_t hNode, const struct cudaExternalSemaphoreWaitNodeParams *nodeParams);
__REDSCALE_WAIVED("cudaGraphAddMemAllocNode is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphAddMemAllocNode(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies, struct cudaMemAllocNodeParams *nodeParams);
__REDSCALE_WAIVED("cudaGraphMemAllocNodeGetParams is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphMemAllocNodeGetParams(
    cudaGraphNode_t node, struct cudaMemAllocNodeParams *params_out);
__REDSCALE_WAIVED("cudaGraphAddMemFreeNode is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphAddMemFreeNode(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies, void *dptr);
__REDSCALE_WAIVED("cudaGraphMemFreeNodeGetParams is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphMemFreeNodeGetParams(cudaGraphNode_t node, void *dptr_out);
__REDSCALE_WAIVED("cudaDeviceGraphMemTrim is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaDeviceGraphMemTrim(int device);
__REDSCALE_WAIVED("cudaDeviceGetGraphMemAttribute is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaDeviceGetGraphMemAttribute(
    int device, enum cudaGraphMemAttributeType attr, void *value);
__REDSCALE_WAIVED("cudaDeviceSetGraphMemAttribute is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaDeviceSetGraphMemAttribute(
    int device, enum cudaGraphMemAttributeType attr, void *value);
__REDSCALE_WAIVED("cudaGraphClone is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphClone(cudaGraph_t *pGraphClone, cudaGraph_t originalGraph);
__REDSCALE_WAIVED("cudaGraphNodeFindInClone is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphNodeFindInClone(
    cudaGraphNode_t *pNode, cudaGraphNode_t originalNode, cudaGraph_t clonedGraph);
__REDSCALE_WAIVED("cudaGraphNodeGetType is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphNodeGetType(cudaGraphNode_t node, enum cudaGraphNodeType *pType);
__REDSCALE_WAIVED("cudaGraphGetNodes is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphGetNodes(cudaGraph_t graph, cudaGraphNode_t *nodes, size_t *numNodes);
__REDSCALE_WAIVED("cudaGraphGetRootNodes is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphGetRootNodes(
    cudaGraph_t graph, cudaGraphNode_t *pRootNodes, size_t *pNumRootNodes);
__REDSCALE_WAIVED("cudaGraphGetEdges is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphGetEdges(
    cudaGraph_t graph, cudaGraphNode_t *from, cudaGraphNode_t *to, size_t *numEdges);
#if REDSCALE_CUDA_API >= 12030
__REDSCALE_WAIVED("cudaGraphGetEdges is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphGetEdges_v2(
    cudaGraph_t graph, cudaGraphNode_t *from, cudaGraphNode_t *to, cudaGraphEdgeData *edgeData,
    size_t *numEdges);
#endif
__REDSCALE_WAIVED("cudaGraphNodeGetDependencies is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphNodeGetDependencies(
    cudaGraphNode_t node, cudaGraphNode_t *pDependencies, size_t *pNumDependencies);
#if REDSCALE_CUDA_API >= 12030
__REDSCALE_WAIVED("cudaGraphNodeGetDependencies is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphNodeGetDependencies_v2(
    cudaGraphNode_t node, cudaGraphNode_t *pDependencies, cudaGraphEdgeData *edgeData,
    size_t *pNumDependencies);
#endif
__REDSCALE_WAIVED("cudaGraphNodeGetDependentNodes is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphNodeGetDependentNodes(
    cudaGraphNode_t node, cudaGraphNode_t *pDependentNodes, size_t *pNumDependentNodes);
#if REDSCALE_CUDA_API >= 12030
__REDSCALE_WAIVED("cudaGraphNodeGetDependentNodes is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphNodeGetDependentNodes_v2(
    cudaGraphNode_t node, cudaGraphNode_t *pDependentNodes, cudaGraphEdgeData *edgeData,
    size_t *pNumDependentNodes);
#endif
__REDSCALE_WAIVED("cudaGraphAddDependencies is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphAddDependencies(
    cudaGraph_t graph, const cudaGraphNode_t *from, const cudaGraphNode_t *to,
    size_t numDependencies);
#if REDSCALE_CUDA_API >= 12030
__REDSCALE_WAIVED("cudaGraphAddDependencies is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphAddDependencies_v2(
    cudaGraph_t graph, const cudaGraphNode_t *from, const cudaGraphNode_t *to,
    const cudaGraphEdgeData *edgeData, size_t numDependencies);
#endif
__REDSCALE_WAIVED("cudaGraphRemoveDependencies is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphRemoveDependencies(
    cudaGraph_t graph, const cudaGraphNode_t *from, const cudaGraphNode_t *to,
    size_t numDependencies);
#if REDSCALE_CUDA_API >= 12030
__REDSCALE_WAIVED("cudaGraphRemoveDependencies is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphRemoveDependencies_v2(
    cudaGraph_t graph, const cudaGraphNode_t *from, const cudaGraphNode_t *to,
    const cudaGraphEdgeData *edgeData, size_t numDependencies);
#endif
__REDSCALE_WAIVED("cudaGraphDestroyNode is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphDestroyNode(cudaGraphNode_t node);
__REDSCALE_WAIVED("cudaGraphInstantiate is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphInstantiate(
    cudaGraphExec_t *pGraphExec, cudaGraph_t graph, unsigned long long flags __REDSCALE_DEFAULT(0));
__REDSCALE_WAIVED("cudaGraphInstantiateWithFlags is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphInstantiateWithFlags(
    cudaGraphExec_t *pGraphExec, cudaGraph_t graph, unsigned long long flags __REDSCALE_DEFAULT(0));
__REDSCALE_WAIVED("cudaGraphInstantiateWithParams is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphInstantiateWithParams(
    cudaGraphExec_t *pGraphExec, cudaGraph_t graph, cudaGraphInstantiateParams *instantiateParams);
__REDSCALE_WAIVED("cudaGraphExecGetFlags is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphExecGetFlags(cudaGraphExec_t graphExec, unsigned long long *flags);
__REDSCALE_WAIVED("cudaGraphExecKernelNodeSetParams is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphExecKernelNodeSetParams(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t node,
    const struct cudaKernelNodeParams *pNodeParams);
__REDSCALE_WAIVED("cudaGraphExecMemcpyNodeSetParams is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphExecMemcpyNodeSetParams(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t node, const struct cudaMemcpy3DParms *pNodeParams);
__REDSCALE_WAIVED("cudaGraphExecMemcpyNodeSetParamsToSymbol is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphExecMemcpyNodeSetParamsToSymbol(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t node, const void *symbol, const void *src,
    size_t count, size_t offset, enum cudaMemcpyKind kind);
__REDSCALE_WAIVED("cudaGraphExecMemcpyNodeSetParamsFromSymbol is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphExecMemcpyNodeSetParamsFromSymbol(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t node, void *dst, const void *symbol, size_t count,
    size_t offset, enum cudaMemcpyKind kind);
__REDSCALE_WAIVED("cudaGraphExecMemcpyNodeSetParams1D is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphExecMemcpyNodeSetParams1D(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t node, void *dst, const void *src, size_t count,
    enum cudaMemcpyKind kind);
__REDSCALE_WAIVED("cudaGraphExecMemsetNodeSetParams is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphExecMemsetNodeSetParams(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t node, const struct cudaMemsetParams *pNodeParams);
__REDSCALE_WAIVED("cudaGraphExecHostNodeSetParams is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphExecHostNodeSetParams(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t node, const struct cudaHostNodeParams *pNodeParams);
__REDSCALE_WAIVED("cudaGraphExecChildGraphNodeSetParams is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphExecChildGraphNodeSetParams(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t node, cudaGraph_t childGraph);
__REDSCALE_WAIVED("cudaGraphExecEventRecordNodeSetEvent is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphExecEventRecordNodeSetEvent(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, cudaEvent_t event);
__REDSCALE_WAIVED("cudaGraphExecEventWaitNodeSetEvent is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphExecEventWaitNodeSetEvent(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, cudaEvent_t event);
__REDSCALE_WAIVED("cudaGraphExecExternalSemaphoresSignalNodeSetParams is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphExecExternalSemaphoresSignalNodeSetParams(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode,
    const struct cudaExternalSemaphoreSignalNodeParams *nodeParams);
__REDSCALE_WAIVED("cudaGraphExecExternalSemaphoresWaitNodeSetParams is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphExecExternalSemaphoresWaitNodeSetParams(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode,
    const struct cudaExternalSemaphoreWaitNodeParams *nodeParams);
__REDSCALE_WAIVED("cudaGraphNodeSetEnabled is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphNodeSetEnabled(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, unsigned int isEnabled);
__REDSCALE_WAIVED("cudaGraphNodeGetEnabled is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphNodeGetEnabled(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, unsigned int *isEnabled);
__REDSCALE_WAIVED("cudaGraphExecUpdate is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphExecUpdate(
    cudaGraphExec_t hGraphExec, cudaGraph_t hGraph, cudaGraphExecUpdateResultInfo *resultInfo);
__REDSCALE_WAIVED("cudaGraphUpload is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphUpload(cudaGraphExec_t graphExec, cudaStream_t stream);
__REDSCALE_WAIVED("cudaGraphLaunch is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphLaunch(cudaGraphExec_t graphExec, cudaStream_t stream);
__REDSCALE_WAIVED("cudaGraphExecDestroy is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphExecDestroy(cudaGraphExec_t graphExec);
__REDSCALE_WAIVED("cudaGraphDestroy is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphDestroy(cudaGraph_t graph);
__REDSCALE_WAIVED("cudaGraphDebugDotPrint is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphDebugDotPrint(cudaGraph_t graph, const char *path, unsigned int flags);
__REDSCALE_WAIVED("cudaUserObjectCreate is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaUserObjectCreate(
    cudaUserObject_t *object_out, void *ptr, cudaHostFn_t destroy, unsigned int initialRefcount,
    unsigned int flags);
__REDSCALE_WAIVED("cudaUserObjectRetain is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaUserObjectRetain(cudaUserObject_t object, unsigned int count __REDSCALE_DEFAULT(1));
__REDSCALE_WAIVED("cudaUserObjectRelease is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaUserObjectRelease(
    cudaUserObject_t object, unsigned int count __REDSCALE_DEFAULT(1));
__REDSCALE_WAIVED("cudaGraphRetainUserObject is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphRetainUserObject(
    cudaGraph_t graph, cudaUserObject_t object, unsigned int count __REDSCALE_DEFAULT(1),
    unsigned int flags __REDSCALE_DEFAULT(0));
__REDSCALE_WAIVED("cudaGraphReleaseUserObject is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphReleaseUserObject(
    cudaGraph_t graph, cudaUserObject_t object, unsigned int count __REDSCALE_DEFAULT(1));
#if REDSCALE_CUDA_API >= 12020
__REDSCALE_WAIVED("cudaGraphAddNode is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphAddNode(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies, struct cudaGraphNodeParams *nodeParams);
#endif
#if REDSCALE_CUDA_API >= 12030
__REDSCALE_WAIVED("cudaGraphAddNode is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphAddNode_v2(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    const cudaGraphEdgeData *dependencyData, size_t numDependencies,
    struct cudaGraphNodeParams *nodeParams);
#endif
#if REDSCALE_CUDA_API >= 12020
__REDSCALE_WAIVED("cudaGraphNodeSetParams is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphNodeSetParams(cudaGraphNode_t node, struct cudaGraphNodeParams *nodeParams);
__REDSCALE_WAIVED("cudaGraphExecNodeSetParams is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphExecNodeSetParams(
    cudaGraphExec_t graphExec, cudaGraphNode_t node, struct cudaGraphNodeParams *nodeParams);
#endif
#if REDSCALE_CUDA_API >= 12030
__REDSCALE_WAIVED("cudaGraphConditionalHandleCreate is waived (not-yet): graphs cannot be built, captured or launched")
cudaError_t cudaGraphConditionalHandleCreate(
    cudaGraphConditionalHandle *pHandle_out, cudaGraph_t graph,
    unsigned int defaultLaunchValue __REDSCALE_DEFAULT(0),
    unsigned int flags __REDSCALE_DEFAULT(0));
#endif

/* Sharing between processes */
__REDSCALE_WAIVED("cudaIpcGetEventHandle is waived (not-yet): allocations and events cannot be shared by IPC handle")
cudaError_t cudaIpcGetEventHandle(cudaIpcEventHandle_t *handle, cudaEvent_t event);
__REDSCALE_WAIVED("cudaIpcOpenEventHandle is waived (not-yet): allocations and events cannot be shared by IPC handle")
cudaError_t cudaIpcOpenEventHandle(cudaEvent_t *event, cudaIpcEventHandle_t handle);
__REDSCALE_WAIVED("cudaIpcGetMemHandle is waived (not-yet): allocations and events cannot be shared by IPC handle")
cudaError_t cudaIpcGetMemHandle(cudaIpcMemHandle_t *handle, void *devPtr);
__REDSCALE_WAIVED("cudaIpcOpenMemHandle is waived (not-yet): allocations and events cannot be shared by IPC handle")
cudaError_t cudaIpcOpenMemHandle(void **devPtr, cudaIpcMemHandle_t handle, unsigned int flags);
__REDSCALE_WAIVED("cudaIpcCloseMemHandle is waived (not-yet): allocations and events cannot be shared by IPC handle")
cudaError_t cudaIpcCloseMemHandle(void *devPtr);

/* Kernel launch */
cudaError_t cudaLaunchKernel(
    const void *func, dim3 gridDim, dim3 blockDim, void **args, size_t sharedMem,
    cudaStream_t stream);
cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t *config, const void *func, void **args);
cudaError_t cudaLaunchCooperativeKernel(
    const void *func, dim3 gridDim, dim3 blockDim, void **args, size_t sharedMem,
    cudaStream_t stream);
cudaError_t cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t fn, void *userData);

/* Launch by parameter setters */
__REDSCALE_WAIVED("cudaSetDoubleForDevice is waived (not-yet): this interface of CUDA 3 is lacking; cuLaunchKernel replaces it")
__REDSCALE_DEPRECATED
cudaError_t cudaSetDoubleForDevice(double *d);
__REDSCALE_WAIVED("cudaSetDoubleForHost is waived (not-yet): this interface of CUDA 3 is lacking; cuLaunchKernel replaces it")
__REDSCALE_DEPRECATED
cudaError_t cudaSetDoubleForHost(double *d);

/* Libraries and kernels */
#if REDSCALE_CUDA_API >= 12080
__REDSCALE_WAIVED("cudaLibraryLoadData is waived (not-yet): context-independent loading is lacking; cuModuleLoad works")
cudaError_t cudaLibraryLoadData(
    cudaLibrary_t *library, const void *code, enum cudaJitOption *jitOptions,
    void **jitOptionsValues, unsigned int numJitOptions, enum cudaLibraryOption *libraryOptions,
    void **libraryOptionValues, unsigned int numLibraryOptions);
__REDSCALE_WAIVED("cudaLibraryLoadFromFile is waived (not-yet): context-independent loading is lacking; cuModuleLoad works")
cudaError_t cudaLibraryLoadFromFile(
    cudaLibrary_t *library, const char *fileName, enum cudaJitOption *jitOptions,
    void **jitOptionsValues, unsigned int numJitOptions, enum cudaLibraryOption *libraryOptions,
    void **libraryOptionValues, unsigned int numLibraryOptions);
__REDSCALE_WAIVED("cudaLibraryUnload is waived (not-yet): context-independent loading is lacking; cuModuleLoad works")
cudaError_t cudaLibraryUnload(cudaLibrary_t library);
__REDSCALE_WAIVED("cudaLibraryGetKernel is waived (not-yet): context-independent loading is lacking; cuModuleLoad works")
cudaError_t cudaLibraryGetKernel(cudaKernel_t *pKernel, cudaLibrary_t library, const char *name);
__REDSCALE_WAIVED("cudaLibraryGetGlobal is waived (not-yet): context-independent loading is lacking; cuModuleLoad works")
cudaError_t cudaLibraryGetGlobal(
    void **dptr, size_t *bytes, cudaLibrary_t library, const char *name);
__REDSCALE_WAIVED("cudaLibraryGetManaged is waived (not-yet): context-independent loading is lacking; cuModuleLoad works")
cudaError_t cudaLibraryGetManaged(
    void **dptr, size_t *bytes, cudaLibrary_t library, const char *name);
__REDSCALE_WAIVED("cudaLibraryGetUnifiedFunction is waived (not-yet): context-independent loading is lacking; cuModuleLoad works")
cudaError_t cudaLibraryGetUnifiedFunction(void **fptr, cudaLibrary_t library, const char *symbol);
__REDSCALE_WAIVED("cudaLibraryGetKernelCount is waived (not-yet): context-independent loading is lacking; cuModuleLoad works")
cudaError_t cudaLibraryGetKernelCount(unsigned int *count, cudaLibrary_t lib);
__REDSCALE_WAIVED("cudaLibraryEnumerateKernels is waived (not-yet): context-independent loading is lacking; cuModuleLoad works")
cudaError_t cudaLibraryEnumerateKernels(
    cudaKernel_t *kernels, unsigned int numKernels, cudaLibrary_t lib);
__REDSCALE_WAIVED("cudaKernelSetAttributeForDevice is waived (not-yet): context-independent loading is lacking; cuModuleLoad works")
cudaError_t cudaKernelSetAttributeForDevice(
    cudaKernel_t kernel, enum cudaFuncAttribute attr, int value, int device);
#endif
#if REDSCALE_CUDA_API >= 12010
__REDSCALE_WAIVED("cudaGetKernel is waived (not-yet): context-independent loading is lacking; cuModuleLoad works")
cudaError_t cudaGetKernel(cudaKernel_t *kernelPtr, const void *entryFuncAddr);
#endif

/* Managed memory hints */
__REDSCALE_WAIVED("cudaStreamAttachMemAsync is waived (not-yet): managed memory stays in host memory, and cannot be moved or attached")
cudaError_t cudaStreamAttachMemAsync(
    cudaStream_t stream, void *devPtr, size_t length __REDSCALE_DEFAULT(0),
    unsigned int flags __REDSCALE_DEFAULT(cudaMemAttachSingle));
__REDSCALE_WAIVED("cudaMemPrefetchAsync is waived (not-yet): managed memory stays in host memory, and cannot be moved or attached")
cudaError_t cudaMemPrefetchAsync(
    const void *devPtr, size_t count, int dstDevice, cudaStream_t stream __REDSCALE_DEFAULT(0));
#if REDSCALE_CUDA_API >= 12020
__REDSCALE_WAIVED("cudaMemPrefetchAsync is waived (not-yet): managed memory stays in host memory, and cannot be moved or attached")
cudaError_t cudaMemPrefetchAsync_v2(
    const void *devPtr, size_t count, struct cudaMemLocation location, unsigned int flags,
    cudaStream_t stream __REDSCALE_DEFAULT(0));
#endif
__REDSCALE_WAIVED("cudaMemAdvise is waived (not-yet): managed memory stays in host memory, and cannot be moved or attached")
cudaError_t cudaMemAdvise(
    const void *devPtr, size_t count, enum cudaMemoryAdvise advice, int device);
#if REDSCALE_CUDA_API >= 12020
__REDSCALE_WAIVED("cudaMemAdvise is waived (not-yet): managed memory stays in host memory, and cannot be moved or attached")
cudaError_t cudaMemAdvise_v2(
    const void *devPtr, size_t count, enum cudaMemoryAdvise advice,
    struct cudaMemLocation location);
#endif
__REDSCALE_WAIVED("cudaMemRangeGetAttribute is waived (not-yet): managed memory stays in host memory, and cannot be moved or attached")
cudaError_t cudaMemRangeGetAttribute(
    void *data, size_t dataSize, enum cudaMemRangeAttribute attribute, const void *devPtr,
    size_t count);
__REDSCALE_WAIVED("cudaMemRangeGetAttributes is waived (not-yet): managed memory stays in host memory, and cannot be moved or attached")
cudaError_t cudaMemRangeGetAttributes(
    void **data, size_t *dataSizes, enum cudaMemRangeAttribute *attributes, size_t numAttributes,
    const void *devPtr, size_t count);

/* Stream-ordered allocation */
__REDSCALE_WAIVED("cudaDeviceGetDefaultMemPool is waived (not-yet): there are no memory pools")
cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t *memPool, int device);
__REDSCALE_WAIVED("cudaDeviceSetMemPool is waived (not-yet): there are no memory pools")
cudaError_t cudaDeviceSetMemPool(int device, cudaMemPool_t memPool);
__REDSCALE_WAIVED("cudaDeviceGetMemPool is waived (not-yet): there are no memory pools")
cudaError_t cudaDeviceGetMemPool(cudaMemPool_t *memPool, int device);
__REDSCALE_WAIVED("cudaMallocAsync is waived (not-yet): there are no memory pools")
cudaError_t cudaMallocAsync(void **devPtr, size_t size, cudaStream_t hStream);
__REDSCALE_WAIVED("cudaFreeAsync is waived (not-yet): there are no memory pools")
cudaError_t cudaFreeAsync(void *devPtr, cudaStream_t hStream);
__REDSCALE_WAIVED("cudaMemPoolTrimTo is waived (not-yet): there are no memory pools")
cudaError_t cudaMemPoolTrimTo(cudaMemPool_t memPool, size_t minBytesToKeep);
__REDSCALE_WAIVED("cudaMemPoolSetAttribute is waived (not-yet): there are no memory pools")
cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t memPool, enum cudaMemPoolAttr attr, void *value);
__REDSCALE_WAIVED("cudaMemPoolGetAttribute is waived (not-yet): there are no memory pools")
cudaError_t cudaMemPoolGetAttribute(cudaMemPool_t memPool, enum cudaMemPoolAttr attr, void *value);
__REDSCALE_WAIVED("cudaMemPoolSetAccess is waived (not-yet): there are no memory pools")
cudaError_t cudaMemPoolSetAccess(
    cudaMemPool_t memPool, const struct cudaMemAccessDesc *descList, size_t count);
__REDSCALE_WAIVED("cudaMemPoolGetAccess is waived (not-yet): there are no memory pools")
cudaError_t cudaMemPoolGetAccess(
    enum cudaMemAccessFlags *flags, cudaMemPool_t memPool, struct cudaMemLocation *location);
__REDSCALE_WAIVED("cudaMemPoolCreate is waived (not-yet): there are no memory pools")
cudaError_t cudaMemPoolCreate(cudaMemPool_t *memPool, const struct cudaMemPoolProps *poolProps);
__REDSCALE_WAIVED("cudaMemPoolDestroy is waived (not-yet): there are no memory pools")
cudaError_t cudaMemPoolDestroy(cudaMemPool_t memPool);
__REDSCALE_WAIVED("cudaMallocFromPoolAsync is waived (not-yet): there are no memory pools")
cudaError_t cudaMallocFromPoolAsync(
    void **ptr, size_t size, cudaMemPool_t memPool, cudaStream_t stream);
__REDSCALE_WAIVED("cudaMemPoolExportToShareableHandle is waived (not-yet): there are no memory pools")
cudaError_t cudaMemPoolExportToShareableHandle(
    void *shareableHandle, cudaMemPool_t memPool, enum cudaMemAllocationHandleType handleType,
    unsigned int flags);
__REDSCALE_WAIVED("cudaMemPoolImportFromShareableHandle is waived (not-yet): there are no memory pools")
cudaError_t cudaMemPoolImportFromShareableHandle(
    cudaMemPool_t *memPool, void *shareableHandle, enum cudaMemAllocationHandleType handleType,
    unsigned int flags);
__REDSCALE_WAIVED("cudaMemPoolExportPointer is waived (not-yet): there are no memory pools")
cudaError_t cudaMemPoolExportPointer(struct cudaMemPoolPtrExportData *exportData, void *ptr);
__REDSCALE_WAIVED("cudaMemPoolImportPointer is waived (not-yet): there are no memory pools")
cudaError_t cudaMemPoolImportPointer(
    void **ptr, cudaMemPool_t memPool, struct cudaMemPoolPtrExportData *exportData);

/* Memory */
cudaError_t cudaMallocManaged(
    void **devPtr, size_t size, unsigned int flags __REDSCALE_DEFAULT(cudaMemAttachGlobal));
cudaError_t cudaMalloc(void **devPtr, size_t size);
cudaError_t cudaMallocHost(void **ptr, size_t size);
cudaError_t cudaMallocPitch(void **devPtr, size_t *pitch, size_t width, size_t height);
cudaError_t cudaFree(void *devPtr);
cudaError_t cudaFreeHost(void *ptr);
cudaError_t cudaHostAlloc(void **pHost, size_t size, unsigned int flags);
cudaError_t cudaHostRegister(void *ptr, size_t size, unsigned int flags);
cudaError_t cudaHostUnregister(void *ptr);
cudaError_t cudaHostGetDevicePointer(void **pDevice, void *pHost, unsigned int flags);
cudaError_t cudaHostGetFlags(unsigned int *pFlags, void *pHost);
cudaError_t cudaMalloc3D(struct cudaPitchedPtr *pitchedDevPtr, struct cudaExtent extent);
cudaError_t cudaMemcpy3D(const struct cudaMemcpy3DParms *p);
cudaError_t cudaMemcpy3DPeer(const struct cudaMemcpy3DPeerParms *p);
cudaError_t cudaMemcpy3DAsync(
    const struct cudaMemcpy3DParms *p, cudaStream_t stream __REDSCALE_DEFAULT(0));
cudaError_t cudaMemcpy3DPeerAsync(
    const struct cudaMemcpy3DPeerParms *p, cudaStream_t stream __REDSCALE_DEFAULT(0));
cudaError_t cudaMemGetInfo(size_t *free, size_t *total);
cudaError_t cudaMemcpy(void *dst, const void *src, size_t count, enum cudaMemcpyKind kind);
cudaError_t cudaMemcpyPeer(void *dst, int dstDevice, const void *src, int srcDevice, size_t count);
cudaError_t cudaMemcpy2D(
    void *dst, size_t dpitch, const void *src, size_t spitch, size_t width, size_t height,
    enum cudaMemcpyKind kind);
cudaError_t cudaMemcpyToSymbol(
    const void *symbol, const void *src, size_t count, size_t offset __REDSCALE_DEFAULT(0),
    enum cudaMemcpyKind kind __REDSCALE_DEFAULT(cudaMemcpyHostToDevice));
cudaError_t cudaMemcpyFromSymbol(
    void *dst, const void *symbol, size_t count, size_t offset __REDSCALE_DEFAULT(0),
    enum cudaMemcpyKind kind __REDSCALE_DEFAULT(cudaMemcpyDeviceToHost));
cudaError_t cudaMemcpyAsync(
    void *dst, const void *src, size_t count, enum cudaMemcpyKind kind,
    cudaStream_t stream __REDSCALE_DEFAULT(0));
cudaError_t cudaMemcpyPeerAsync(
    void *dst, int dstDevice, const void *src, int srcDevice, size_t count,
    cudaStream_t stream __REDSCALE_DEFAULT(0));
cudaError_t cudaMemcpy2DAsync(
    void *dst, size_t dpitch, const void *src, size_t spitch, size_t width, size_t height,
    enum cudaMemcpyKind kind, cudaStream_t stream __REDSCALE_DEFAULT(0));
cudaError_t cudaMemcpyToSymbolAsync(
    const void *symbol, const void *src, size_t count, size_t offset, enum cudaMemcpyKind kind,
    cudaStream_t stream __REDSCALE_DEFAULT(0));
cudaError_t cudaMemcpyFromSymbolAsync(
    void *dst, const void *symbol, size_t count, size_t offset, enum cudaMemcpyKind kind,
    cudaStream_t stream __REDSCALE_DEFAULT(0));
cudaError_t cudaMemset(void *devPtr, int value, size_t count);
cudaError_t cudaMemset2D(void *devPtr, size_t pitch, int value, size_t width, size_t height);
cudaError_t cudaMemset3D(struct cudaPitchedPtr pitchedDevPtr, int value, struct cudaExtent extent);
cudaError_t cudaMemsetAsync(
    void *devPtr, int value, size_t count, cudaStream_t stream __REDSCALE_DEFAULT(0));
cudaError_t cudaMemset2DAsync(
    void *devPtr, size_t pitch, int value, size_t width, size_t height,
    cudaStream_t stream __REDSCALE_DEFAULT(0));
cudaError_t cudaMemset3DAsync(
    struct cudaPitchedPtr pitchedDevPtr, int value, struct cudaExtent extent,
    cudaStream_t stream __REDSCALE_DEFAULT(0));
cudaError_t cudaPointerGetAttributes(struct cudaPointerAttributes *attributes, const void *ptr);

/* Modules, functions and symbols */
cudaError_t cudaFuncSetCacheConfig(const void *func, enum cudaFuncCache cacheConfig);
cudaError_t cudaFuncGetAttributes(struct cudaFuncAttributes *attr, const void *func);
cudaError_t cudaFuncSetAttribute(const void *func, enum cudaFuncAttribute attr, int value);
#if REDSCALE_CUDA_API >= 12030
cudaError_t cudaFuncGetName(const char **name, const void *func);
#endif
#if REDSCALE_CUDA_API >= 12040
cudaError_t cudaFuncGetParamInfo(
    const void *func, size_t paramIndex, size_t *paramOffset, size_t *paramSize);
#endif
__REDSCALE_DEPRECATED_12040
cudaError_t cudaFuncSetSharedMemConfig(const void *func, enum cudaSharedMemConfig config);
cudaError_t cudaGetSymbolAddress(void **devPtr, const void *symbol);
cudaError_t cudaGetSymbolSize(size_t *size, const void *symbol);
cudaError_t cudaGetFuncBySymbol(cudaFunction_t *functionPtr, const void *symbolPtr);

/* Multi-device cooperative launch */
__REDSCALE_WAIVED("cudaLaunchCooperativeKernelMultiDevice is waived (not-yet): a grid cannot span devices")
__REDSCALE_DEPRECATED
cudaError_t cudaLaunchCooperativeKernelMultiDevice(
    struct cudaLaunchParams *launchParamsList, unsigned int numDevices,
    unsigned int flags __REDSCALE_DEFAULT(0));

/* NvSci */
__REDSCALE_WAIVED("cudaDeviceGetNvSciSyncAttributes is waived (platform): NvSci exists only on NVIDIA's embedded systems")
cudaError_t cudaDeviceGetNvSciSyncAttributes(void *nvSciSyncAttrList, int device, int flags);

/* Occupancy */
cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(
    int *numBlocks, const void *func, int blockSize, size_t dynamicSMemSize);
cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(
    size_t *dynamicSmemSize, const void *func, int numBlocks, int blockSize);
cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int *numBlocks, const void *func, int blockSize, size_t dynamicSMemSize, unsigned int flags);

/* Peer access */
__REDSCALE_WAIVED("cudaDeviceGetP2PAttribute is waived (not-yet): one device cannot map another's memory")
cudaError_t cudaDeviceGetP2PAttribute(
    int *value, enum cudaDeviceP2PAttr attr, int srcDevice, int dstDevice);
__REDSCALE_WAIVED("cudaDeviceCanAccessPeer is waived (not-yet): one device cannot map another's memory")
cudaError_t cudaDeviceCanAccessPeer(int *canAccessPeer, int device, int peerDevice);
__REDSCALE_WAIVED("cudaDeviceEnablePeerAccess is waived (not-yet): one device cannot map another's memory")
cudaError_t cudaDeviceEnablePeerAccess(int peerDevice, unsigned int flags);
__REDSCALE_WAIVED("cudaDeviceDisablePeerAccess is waived (not-yet): one device cannot map another's memory")
cudaError_t cudaDeviceDisablePeerAccess(int peerDevice);

/* Persisting L2 lines */
__REDSCALE_WAIVED("cudaCtxResetPersistingL2Cache is waived (hardware): RDNA cannot set part of its L2 cache aside")
cudaError_t cudaCtxResetPersistingL2Cache(void);

/* GPUDirect RDMA */
__REDSCALE_WAIVED("cudaDeviceFlushGPUDirectRDMAWrites is waived (not-yet): memory cannot be handed to other PCIe devices")
cudaError_t cudaDeviceFlushGPUDirectRDMAWrites(
    enum cudaFlushGPUDirectRDMAWritesTarget target, enum cudaFlushGPUDirectRDMAWritesScope scope);

/* Streams */
cudaError_t cudaStreamCreate(cudaStream_t *pStream);
cudaError_t cudaStreamCreateWithFlags(cudaStream_t *pStream, unsigned int flags);
cudaError_t cudaStreamCreateWithPriority(cudaStream_t *pStream, unsigned int flags, int priority);
cudaError_t cudaStreamGetPriority(cudaStream_t hStream, int *priority);
cudaError_t cudaStreamGetFlags(cudaStream_t hStream, unsigned int *flags);
cudaError_t cudaStreamGetId(cudaStream_t hStream, unsigned long long *streamId);
#if REDSCALE_CUDA_API >= 12080
cudaError_t cudaStreamGetDevice(cudaStream_t hStream, int *device);
#endif
cudaError_t cudaStreamCopyAttributes(cudaStream_t dst, cudaStream_t src);
cudaError_t cudaStreamGetAttribute(
    cudaStream_t hStream, cudaLaunchAttributeID attr, cudaLaunchAttributeValue *value_out);
cudaError_t cudaStreamSetAttribute(
    cudaStream_t hStream, cudaLaunchAttributeID attr, const cudaLaunchAttributeValue *value);
cudaError_t cudaStreamDestroy(cudaStream_t stream);
cudaError_t cudaStreamWaitEvent(
    cudaStream_t stream, cudaEvent_t event, unsigned int flags __REDSCALE_DEFAULT(0));
cudaError_t cudaStreamAddCallback(
    cudaStream_t stream, cudaStreamCallback_t callback, void *userData, unsigned int flags);
cudaError_t cudaStreamSynchronize(cudaStream_t stream);
cudaError_t cudaStreamQuery(cudaStream_t stream);

/* Texture and surface objects */
__REDSCALE_WAIVED("cudaDeviceGetTexture1DLinearMaxWidth is waived (not-yet): kernels cannot use textures or surfaces")
cudaError_t cudaDeviceGetTexture1DLinearMaxWidth(
    size_t *maxWidthInElements, const struct cudaChannelFormatDesc *fmtDesc, int device);
__REDSCALE_WAIVED("cudaCreateTextureObject is waived (not-yet): kernels cannot use textures or surfaces")
cudaError_t cudaCreateTextureObject(
    cudaTextureObject_t *pTexObject, const struct cudaResourceDesc *pResDesc,
    const struct cudaTextureDesc *pTexDesc, const struct cudaResourceViewDesc *pResViewDesc);
__REDSCALE_WAIVED("cudaDestroyTextureObject is waived (not-yet): kernels cannot use textures or surfaces")
cudaError_t cudaDestroyTextureObject(cudaTextureObject_t texObject);
__REDSCALE_WAIVED("cudaGetTextureObjectResourceDesc is waived (not-yet): kernels cannot use textures or surfaces")
cudaError_t cudaGetTextureObjectResourceDesc(
    struct cudaResourceDesc *pResDesc, cudaTextureObject_t texObject);
__REDSCALE_WAIVED("cudaGetTextureObjectTextureDesc is waived (not-yet): kernels cannot use textures or surfaces")
cudaError_t cudaGetTextureObjectTextureDesc(
    struct cudaTextureDesc *pTexDesc, cudaTextureObject_t texObject);
__REDSCALE_WAIVED("cudaGetTextureObjectResourceViewDesc is waived (not-yet): kernels cannot use textures or surfaces")
cudaError_t cudaGetTextureObjectResourceViewDesc(
    struct cudaResourceViewDesc *pResViewDesc, cudaTextureObject_t texObject);
__REDSCALE_WAIVED("cudaCreateSurfaceObject is waived (not-yet): kernels cannot use textures or surfaces")
cudaError_t cudaCreateSurfaceObject(
    cudaSurfaceObject_t *pSurfObject, const struct cudaResourceDesc *pResDesc);
__REDSCALE_WAIVED("cudaDestroySurfaceObject is waived (not-yet): kernels cannot use textures or surfaces")
cudaError_t cudaDestroySurfaceObject(cudaSurfaceObject_t surfObject);
__REDSCALE_WAIVED("cudaGetSurfaceObjectResourceDesc is waived (not-yet): kernels cannot use textures or surfaces")
cudaError_t cudaGetSurfaceObjectResourceDesc(
    struct cudaResourceDesc *pResDesc, cudaSurfaceObject_t surfObject);

/* One library serves every release, so the calls whose answer depends on it are wrapped. */
#if REDSCALE_CUDA_API != REDSCALE_DEFAULT_CUDA_API
static inline cudaError_t __redscale_withVersion(cudaError_t __result, int *__version) {
  if (__result == cudaSuccess)
    *__version = REDSCALE_CUDA_API;
  return __result;
}
static inline cudaError_t __redscale_cudaRuntimeGetVersion(int *__version) {
  return __redscale_withVersion(cudaRuntimeGetVersion(__version), __version);
}
static inline cudaError_t __redscale_cudaDriverGetVersion(int *__version) {
  return __redscale_withVersion(cudaDriverGetVersion(__version), __version);
}
cudaError_t __redscaleGetDriverEntryPoint(const char *, void **, unsigned int, unsigned long long,
                                          enum cudaDriverEntryPointQueryResult *, int);
static inline cudaError_t
__redscale_cudaGetDriverEntryPoint(const char *__symbol, void **__address,
                                   unsigned long long __flags,
                                   enum cudaDriverEntryPointQueryResult *__status
                                       __REDSCALE_DEFAULT(NULL)) {
  return __redscaleGetDriverEntryPoint(__symbol, __address, REDSCALE_CUDA_API, __flags, __status,
                                       __REDSCALE_BY_STREAM(0, 1));
}
#undef cudaGetDriverEntryPoint
#define cudaGetDriverEntryPoint __redscale_cudaGetDriverEntryPoint
#define cudaRuntimeGetVersion __redscale_cudaRuntimeGetVersion
#define cudaDriverGetVersion __redscale_cudaDriverGetVersion
#endif

#ifdef __cplusplus
}
#endif

#endif
