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
#if REDSCALE_CUDA_API >= 13000
typedef void (*cudaLogsCallback_t)(void *data, cudaLogLevel logLevel, char *message, size_t length);
#endif

#if REDSCALE_CUDA_API < 13000
#define cudaStreamGetCaptureInfo cudaStreamGetCaptureInfo_v2
#define cudaGetDeviceProperties cudaGetDeviceProperties_v2
#define cudaSignalExternalSemaphoresAsync cudaSignalExternalSemaphoresAsync_v2
#define cudaWaitExternalSemaphoresAsync cudaWaitExternalSemaphoresAsync_v2
#endif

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
#if REDSCALE_CUDA_API >= 12080 && REDSCALE_CUDA_API < 13000
#define cudaMemcpyBatchAsync cudaMemcpyBatchAsync_ptsz
#endif
#if REDSCALE_CUDA_API >= 13000
#define cudaMemcpyBatchAsync cudaMemcpyBatchAsync_ptsz
#endif
#if REDSCALE_CUDA_API >= 12080 && REDSCALE_CUDA_API < 13000
#define cudaMemcpy3DBatchAsync cudaMemcpy3DBatchAsync_ptsz
#endif
#if REDSCALE_CUDA_API >= 13000
#define cudaMemcpy3DBatchAsync cudaMemcpy3DBatchAsync_ptsz
#endif
#define cudaStreamIsCapturing cudaStreamIsCapturing_ptsz
#if REDSCALE_CUDA_API < 13000
#define cudaStreamGetCaptureInfo_v2 cudaStreamGetCaptureInfo_v2_ptsz
#endif
#if REDSCALE_CUDA_API >= 12030 && REDSCALE_CUDA_API < 13000
#define cudaStreamGetCaptureInfo_v3 cudaStreamGetCaptureInfo_v3_ptsz
#endif
#if REDSCALE_CUDA_API >= 13000
#define cudaStreamGetCaptureInfo cudaStreamGetCaptureInfo_ptsz
#endif
#define cudaGetDriverEntryPoint cudaGetDriverEntryPoint_ptsz
#if REDSCALE_CUDA_API >= 12050
#define cudaGetDriverEntryPointByVersion cudaGetDriverEntryPointByVersion_ptsz
#endif
#define cudaEventRecord cudaEventRecord_ptsz
#define cudaEventRecordWithFlags cudaEventRecordWithFlags_ptsz
#if REDSCALE_CUDA_API < 13000
#define cudaSignalExternalSemaphoresAsync_v2 cudaSignalExternalSemaphoresAsync_v2_ptsz
#endif
#if REDSCALE_CUDA_API >= 13000
#define cudaSignalExternalSemaphoresAsync cudaSignalExternalSemaphoresAsync_ptsz
#endif
#if REDSCALE_CUDA_API < 13000
#define cudaWaitExternalSemaphoresAsync_v2 cudaWaitExternalSemaphoresAsync_v2_ptsz
#endif
#if REDSCALE_CUDA_API >= 13000
#define cudaWaitExternalSemaphoresAsync cudaWaitExternalSemaphoresAsync_ptsz
#endif
#define cudaStreamBeginCapture cudaStreamBeginCapture_ptsz
#if REDSCALE_CUDA_API >= 12030
#define cudaStreamBeginCaptureToGraph cudaStreamBeginCaptureToGraph_ptsz
#endif
#define cudaStreamEndCapture cudaStreamEndCapture_ptsz
#if REDSCALE_CUDA_API < 13000
#define cudaStreamUpdateCaptureDependencies cudaStreamUpdateCaptureDependencies_ptsz
#endif
#if REDSCALE_CUDA_API >= 12030 && REDSCALE_CUDA_API < 13000
#define cudaStreamUpdateCaptureDependencies_v2 cudaStreamUpdateCaptureDependencies_v2_ptsz
#endif
#if REDSCALE_CUDA_API >= 13000
#define cudaStreamUpdateCaptureDependencies cudaStreamUpdateCaptureDependencies_ptsz
#endif
#define cudaGraphInstantiateWithParams cudaGraphInstantiateWithParams_ptsz
#define cudaGraphUpload cudaGraphUpload_ptsz
#define cudaGraphLaunch cudaGraphLaunch_ptsz
#define cudaLaunchKernel cudaLaunchKernel_ptsz
#define cudaLaunchKernelExC cudaLaunchKernelExC_ptsz
#define cudaLaunchCooperativeKernel cudaLaunchCooperativeKernel_ptsz
#define cudaLaunchHostFunc cudaLaunchHostFunc_ptsz
#if REDSCALE_CUDA_API >= 13020
#define cudaLaunchHostFunc_v2 cudaLaunchHostFunc_v2_ptsz
#endif
#define cudaStreamAttachMemAsync cudaStreamAttachMemAsync_ptsz
#if REDSCALE_CUDA_API < 13000
#define cudaMemPrefetchAsync cudaMemPrefetchAsync_ptsz
#endif
#if REDSCALE_CUDA_API >= 12020 && REDSCALE_CUDA_API < 13000
#define cudaMemPrefetchAsync_v2 cudaMemPrefetchAsync_v2_ptsz
#endif
#if REDSCALE_CUDA_API >= 13000
#define cudaMemPrefetchAsync cudaMemPrefetchAsync_ptsz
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
#if REDSCALE_CUDA_API >= 13000
#define cudaMemPrefetchBatchAsync cudaMemPrefetchBatchAsync_ptsz
#define cudaMemDiscardBatchAsync cudaMemDiscardBatchAsync_ptsz
#define cudaMemDiscardAndPrefetchBatchAsync cudaMemDiscardAndPrefetchBatchAsync_ptsz
#endif
#if REDSCALE_CUDA_API >= 13010
#define cudaStreamGetDevResource cudaStreamGetDevResource_ptsz
#endif
#if REDSCALE_CUDA_API >= 13020
#define cudaMemcpyWithAttributesAsync cudaMemcpyWithAttributesAsync_ptsz
#define cudaMemcpy3DWithAttributesAsync cudaMemcpy3DWithAttributesAsync_ptsz
#endif
#endif

/* Arrays */
cudaError_t cudaMallocArray(
    cudaArray_t *array, const struct cudaChannelFormatDesc *desc, size_t width,
    size_t height __REDSCALE_DEFAULT(0), unsigned int flags __REDSCALE_DEFAULT(0));
cudaError_t cudaFreeArray(cudaArray_t array);
cudaError_t cudaFreeMipmappedArray(cudaMipmappedArray_t mipmappedArray);
cudaError_t cudaMalloc3DArray(
    cudaArray_t *array, const struct cudaChannelFormatDesc *desc, struct cudaExtent extent,
    unsigned int flags __REDSCALE_DEFAULT(0));
cudaError_t cudaMallocMipmappedArray(
    cudaMipmappedArray_t *mipmappedArray, const struct cudaChannelFormatDesc *desc,
    struct cudaExtent extent, unsigned int numLevels, unsigned int flags __REDSCALE_DEFAULT(0));
cudaError_t cudaGetMipmappedArrayLevel(
    cudaArray_t *levelArray, cudaMipmappedArray_const_t mipmappedArray, unsigned int level);
cudaError_t cudaArrayGetInfo(
    struct cudaChannelFormatDesc *desc, struct cudaExtent *extent, unsigned int *flags,
    cudaArray_t array);
cudaError_t cudaArrayGetPlane(cudaArray_t *pPlaneArray, cudaArray_t hArray, unsigned int planeIdx);
cudaError_t cudaArrayGetMemoryRequirements(
    struct cudaArrayMemoryRequirements *memoryRequirements, cudaArray_t array, int device);
cudaError_t cudaMipmappedArrayGetMemoryRequirements(
    struct cudaArrayMemoryRequirements *memoryRequirements, cudaMipmappedArray_t mipmap,
    int device);
cudaError_t cudaMemcpy2DToArray(
    cudaArray_t dst, size_t wOffset, size_t hOffset, const void *src, size_t spitch, size_t width,
    size_t height, enum cudaMemcpyKind kind);
cudaError_t cudaMemcpy2DFromArray(
    void *dst, size_t dpitch, cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t width,
    size_t height, enum cudaMemcpyKind kind);
cudaError_t cudaMemcpy2DArrayToArray(
    cudaArray_t dst, size_t wOffsetDst, size_t hOffsetDst, cudaArray_const_t src, size_t wOffsetSrc,
    size_t hOffsetSrc, size_t width, size_t height,
    enum cudaMemcpyKind kind __REDSCALE_DEFAULT(cudaMemcpyDeviceToDevice));
cudaError_t cudaMemcpy2DToArrayAsync(
    cudaArray_t dst, size_t wOffset, size_t hOffset, const void *src, size_t spitch, size_t width,
    size_t height, enum cudaMemcpyKind kind, cudaStream_t stream __REDSCALE_DEFAULT(0));
cudaError_t cudaMemcpy2DFromArrayAsync(
    void *dst, size_t dpitch, cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t width,
    size_t height, enum cudaMemcpyKind kind, cudaStream_t stream __REDSCALE_DEFAULT(0));
__REDSCALE_DEPRECATED
cudaError_t cudaMemcpyToArray(
    cudaArray_t dst, size_t wOffset, size_t hOffset, const void *src, size_t count,
    enum cudaMemcpyKind kind);
__REDSCALE_DEPRECATED
cudaError_t cudaMemcpyFromArray(
    void *dst, cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t count,
    enum cudaMemcpyKind kind);
__REDSCALE_DEPRECATED
cudaError_t cudaMemcpyArrayToArray(
    cudaArray_t dst, size_t wOffsetDst, size_t hOffsetDst, cudaArray_const_t src, size_t wOffsetSrc,
    size_t hOffsetSrc, size_t count,
    enum cudaMemcpyKind kind __REDSCALE_DEFAULT(cudaMemcpyDeviceToDevice));
__REDSCALE_DEPRECATED
cudaError_t cudaMemcpyToArrayAsync(
    cudaArray_t dst, size_t wOffset, size_t hOffset, const void *src, size_t count,
    enum cudaMemcpyKind kind, cudaStream_t stream __REDSCALE_DEFAULT(0));
__REDSCALE_DEPRECATED
cudaError_t cudaMemcpyFromArrayAsync(
    void *dst, cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t count,
    enum cudaMemcpyKind kind, cudaStream_t stream __REDSCALE_DEFAULT(0));
cudaError_t cudaGetChannelDesc(struct cudaChannelFormatDesc *desc, cudaArray_const_t array);

/* Asynchronous notifications */
#if REDSCALE_CUDA_API >= 12040
__REDSCALE_WAIVED("cudaDeviceRegisterAsyncNotification is waived (platform): the only notification is about a memory budget, which only Windows sets")
cudaError_t cudaDeviceRegisterAsyncNotification(
    int device, cudaAsyncCallback callbackFunc, void *userData,
    cudaAsyncCallbackHandle_t *callback);
__REDSCALE_WAIVED("cudaDeviceUnregisterAsyncNotification is waived (platform): the only notification is about a memory budget, which only Windows sets")
cudaError_t cudaDeviceUnregisterAsyncNotification(int device, cudaAsyncCallbackHandle_t callback);
#endif

/* Batched copies */
#if REDSCALE_CUDA_API >= 12080 && REDSCALE_CUDA_API < 13000
cudaError_t cudaMemcpyBatchAsync(
    void **dsts, void **srcs, size_t *sizes, size_t count, struct cudaMemcpyAttributes *attrs,
    size_t *attrsIdxs, size_t numAttrs, size_t *failIdx, cudaStream_t stream);
#endif
#if REDSCALE_CUDA_API >= 13000
cudaError_t cudaMemcpyBatchAsync(
    void *const *dsts, const void *const *srcs, const size_t *sizes, size_t count,
    struct cudaMemcpyAttributes *attrs, size_t *attrsIdxs, size_t numAttrs, cudaStream_t stream);
#endif
#if REDSCALE_CUDA_API >= 12080 && REDSCALE_CUDA_API < 13000
cudaError_t cudaMemcpy3DBatchAsync(
    size_t numOps, struct cudaMemcpy3DBatchOp *opList, size_t *failIdx, unsigned long long flags,
    cudaStream_t stream);
#endif
#if REDSCALE_CUDA_API >= 13000
cudaError_t cudaMemcpy3DBatchAsync(
    size_t numOps, struct cudaMemcpy3DBatchOp *opList, unsigned long long flags,
    cudaStream_t stream);
#endif
#if REDSCALE_CUDA_API >= 13020
cudaError_t cudaMemcpyWithAttributesAsync(
    void *dst, const void *src, size_t size, struct cudaMemcpyAttributes *attr,
    cudaStream_t stream);
cudaError_t cudaMemcpy3DWithAttributesAsync(
    struct cudaMemcpy3DBatchOp *op, unsigned long long flags, cudaStream_t stream);
#endif

/* Stream capture queries */
cudaError_t cudaThreadExchangeStreamCaptureMode(enum cudaStreamCaptureMode *mode);
cudaError_t cudaStreamIsCapturing(
    cudaStream_t stream, enum cudaStreamCaptureStatus *pCaptureStatus);
#if REDSCALE_CUDA_API < 13000
cudaError_t cudaStreamGetCaptureInfo_v2(
    cudaStream_t stream, enum cudaStreamCaptureStatus *captureStatus_out,
    unsigned long long *id_out __REDSCALE_DEFAULT(0), cudaGraph_t *graph_out __REDSCALE_DEFAULT(0),
    const cudaGraphNode_t **dependencies_out __REDSCALE_DEFAULT(0),
    size_t *numDependencies_out __REDSCALE_DEFAULT(0));
#endif
#if REDSCALE_CUDA_API >= 12030 && REDSCALE_CUDA_API < 13000
cudaError_t cudaStreamGetCaptureInfo_v3(
    cudaStream_t stream, enum cudaStreamCaptureStatus *captureStatus_out,
    unsigned long long *id_out __REDSCALE_DEFAULT(0), cudaGraph_t *graph_out __REDSCALE_DEFAULT(0),
    const cudaGraphNode_t **dependencies_out __REDSCALE_DEFAULT(0),
    const cudaGraphEdgeData **edgeData_out __REDSCALE_DEFAULT(0),
    size_t *numDependencies_out __REDSCALE_DEFAULT(0));
#endif
#if REDSCALE_CUDA_API >= 13000
cudaError_t cudaStreamGetCaptureInfo(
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
#if REDSCALE_CUDA_API < 13000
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
#endif

/* Devices */
cudaError_t cudaDeviceGetByPCIBusId(int *device, const char *pciBusId);
cudaError_t cudaDeviceGetPCIBusId(char *pciBusId, int len, int device);
cudaError_t cudaGetDeviceCount(int *count);
#if REDSCALE_CUDA_API < 13000
cudaError_t cudaGetDeviceProperties_v2(struct cudaDeviceProp *prop, int device);
#endif
#if REDSCALE_CUDA_API >= 13000
cudaError_t cudaGetDeviceProperties(struct cudaDeviceProp *prop, int device);
#endif
cudaError_t cudaDeviceGetAttribute(int *value, enum cudaDeviceAttr attr, int device);
#if REDSCALE_CUDA_API < 13000
cudaError_t cudaChooseDevice(int *device, const struct cudaDeviceProp *prop);
#endif
#if REDSCALE_CUDA_API >= 13000
cudaError_t cudaChooseDevice(int *device, const struct cudaDeviceProp *prop);
#endif
cudaError_t cudaInitDevice(int device, unsigned int deviceFlags, unsigned int flags);
cudaError_t cudaSetDevice(int device);
cudaError_t cudaGetDevice(int *device);
cudaError_t cudaSetValidDevices(int *device_arr, int len);
cudaError_t cudaSetDeviceFlags(unsigned int flags);
cudaError_t cudaGetDeviceFlags(unsigned int *flags);
cudaError_t cudaDriverGetVersion(int *driverVersion);
cudaError_t cudaRuntimeGetVersion(int *runtimeVersion);
#if REDSCALE_CUDA_API >= 13000
cudaError_t cudaDeviceGetHostAtomicCapabilities(
    unsigned int *capabilities, const enum cudaAtomicOperation *operations, unsigned int count,
    int device);
#endif

/* Entry points */
__REDSCALE_DEPRECATED_13000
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
#if REDSCALE_CUDA_API < 13000
cudaError_t cudaEventElapsedTime(float *ms, cudaEvent_t start, cudaEvent_t end);
#endif
#if REDSCALE_CUDA_API >= 12080 && REDSCALE_CUDA_API < 13000
cudaError_t cudaEventElapsedTime_v2(float *ms, cudaEvent_t start, cudaEvent_t end);
#endif
#if REDSCALE_CUDA_API >= 13000
cudaError_t cudaEventElapsedTime(float *ms, cudaEvent_t start, cudaEvent_t end);
#endif

/* Private export tables */
__REDSCALE_WAIVED("cudaGetExportTable is waived (platform): the tables are undocumented interfaces inside NVIDIA's driver")
cudaError_t cudaGetExportTable(const void **ppExportTable, const cudaUUID_t *pExportTableId);

/* External memory and semaphores */
cudaError_t cudaImportExternalMemory(
    cudaExternalMemory_t *extMem_out, const struct cudaExternalMemoryHandleDesc *memHandleDesc);
cudaError_t cudaExternalMemoryGetMappedBuffer(
    void **devPtr, cudaExternalMemory_t extMem,
    const struct cudaExternalMemoryBufferDesc *bufferDesc);
__REDSCALE_WAIVED("cudaExternalMemoryGetMappedMipmappedArray is waived (not-yet): arrays cannot have the tiled layouts of another API's images")
cudaError_t cudaExternalMemoryGetMappedMipmappedArray(
    cudaMipmappedArray_t *mipmap, cudaExternalMemory_t extMem,
    const struct cudaExternalMemoryMipmappedArrayDesc *mipmapDesc);
cudaError_t cudaDestroyExternalMemory(cudaExternalMemory_t extMem);
__REDSCALE_WAIVED("cudaImportExternalSemaphore is waived (not-yet): HIP cannot import another API's semaphores on Linux")
cudaError_t cudaImportExternalSemaphore(
    cudaExternalSemaphore_t *extSem_out,
    const struct cudaExternalSemaphoreHandleDesc *semHandleDesc);
#if REDSCALE_CUDA_API < 13000
__REDSCALE_WAIVED("cudaSignalExternalSemaphoresAsync is waived (not-yet): HIP cannot import another API's semaphores on Linux")
cudaError_t cudaSignalExternalSemaphoresAsync_v2(
    const cudaExternalSemaphore_t *extSemArray,
    const struct cudaExternalSemaphoreSignalParams *paramsArray, unsigned int numExtSems,
    cudaStream_t stream __REDSCALE_DEFAULT(0));
#endif
#if REDSCALE_CUDA_API >= 13000
__REDSCALE_WAIVED("cudaSignalExternalSemaphoresAsync is waived (not-yet): HIP cannot import another API's semaphores on Linux")
cudaError_t cudaSignalExternalSemaphoresAsync(
    const cudaExternalSemaphore_t *extSemArray,
    const struct cudaExternalSemaphoreSignalParams *paramsArray, unsigned int numExtSems,
    cudaStream_t stream __REDSCALE_DEFAULT(0));
#endif
#if REDSCALE_CUDA_API < 13000
__REDSCALE_WAIVED("cudaWaitExternalSemaphoresAsync is waived (not-yet): HIP cannot import another API's semaphores on Linux")
cudaError_t cudaWaitExternalSemaphoresAsync_v2(
    const cudaExternalSemaphore_t *extSemArray,
    const struct cudaExternalSemaphoreWaitParams *paramsArray, unsigned int numExtSems,
    cudaStream_t stream __REDSCALE_DEFAULT(0));
#endif
#if REDSCALE_CUDA_API >= 13000
__REDSCALE_WAIVED("cudaWaitExternalSemaphoresAsync is waived (not-yet): HIP cannot import another API's semaphores on Linux")
cudaError_t cudaWaitExternalSemaphoresAsync(
    const cudaExternalSemaphore_t *extSemArray,
    const struct cudaExternalSemaphoreWaitParams *paramsArray, unsigned int numExtSems,
    cudaStream_t stream __REDSCALE_DEFAULT(0));
#endif
__REDSCALE_WAIVED("cudaDestroyExternalSemaphore is waived (not-yet): HIP cannot import another API's semaphores on Linux")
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
cudaError_t cudaStreamBeginCapture(cudaStream_t stream, enum cudaStreamCaptureMode mode);
#if REDSCALE_CUDA_API >= 12030
cudaError_t cudaStreamBeginCaptureToGraph(
    cudaStream_t stream, cudaGraph_t graph, const cudaGraphNode_t *dependencies,
    const cudaGraphEdgeData *dependencyData, size_t numDependencies,
    enum cudaStreamCaptureMode mode);
#endif
cudaError_t cudaStreamEndCapture(cudaStream_t stream, cudaGraph_t *pGraph);
#if REDSCALE_CUDA_API < 13000
cudaError_t cudaStreamUpdateCaptureDependencies(
    cudaStream_t stream, cudaGraphNode_t *dependencies, size_t numDependencies,
    unsigned int flags __REDSCALE_DEFAULT(0));
#endif
#if REDSCALE_CUDA_API >= 12030 && REDSCALE_CUDA_API < 13000
cudaError_t cudaStreamUpdateCaptureDependencies_v2(
    cudaStream_t stream, cudaGraphNode_t *dependencies, const cudaGraphEdgeData *dependencyData,
    size_t numDependencies, unsigned int flags __REDSCALE_DEFAULT(0));
#endif
#if REDSCALE_CUDA_API >= 13000
cudaError_t cudaStreamUpdateCaptureDependencies(
    cudaStream_t stream, cudaGraphNode_t *dependencies, const cudaGraphEdgeData *dependencyData,
    size_t numDependencies, unsigned int flags __REDSCALE_DEFAULT(0));
#endif
#if REDSCALE_CUDA_API < 13020
cudaError_t cudaGraphCreate(cudaGraph_t *pGraph, unsigned int flags);
#endif
#if REDSCALE_CUDA_API >= 13020
cudaError_t cudaGraphCreate(cudaGraph_t *pGraph, unsigned int flags __REDSCALE_DEFAULT(0));
#endif
cudaError_t cudaGraphAddKernelNode(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies, const struct cudaKernelNodeParams *pNodeParams);
cudaError_t cudaGraphKernelNodeGetParams(
    cudaGraphNode_t node, struct cudaKernelNodeParams *pNodeParams);
cudaError_t cudaGraphKernelNodeSetParams(
    cudaGraphNode_t node, const struct cudaKernelNodeParams *pNodeParams);
cudaError_t cudaGraphKernelNodeCopyAttributes(cudaGraphNode_t hSrc, cudaGraphNode_t hDst);
cudaError_t cudaGraphKernelNodeGetAttribute(
    cudaGraphNode_t hNode, cudaLaunchAttributeID attr, cudaLaunchAttributeValue *value_out);
cudaError_t cudaGraphKernelNodeSetAttribute(
    cudaGraphNode_t hNode, cudaLaunchAttributeID attr, const cudaLaunchAttributeValue *value);
cudaError_t cudaGraphAddMemcpyNode(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies, const struct cudaMemcpy3DParms *pCopyParams);
cudaError_t cudaGraphAddMemcpyNodeToSymbol(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies, const void *symbol, const void *src, size_t count, size_t offset,
    enum cudaMemcpyKind kind);
cudaError_t cudaGraphAddMemcpyNodeFromSymbol(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies, void *dst, const void *symbol, size_t count, size_t offset,
    enum cudaMemcpyKind kind);
cudaError_t cudaGraphAddMemcpyNode1D(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies, void *dst, const void *src, size_t count, enum cudaMemcpyKind kind);
cudaError_t cudaGraphMemcpyNodeGetParams(
    cudaGraphNode_t node, struct cudaMemcpy3DParms *pNodeParams);
cudaError_t cudaGraphMemcpyNodeSetParams(
    cudaGraphNode_t node, const struct cudaMemcpy3DParms *pNodeParams);
cudaError_t cudaGraphMemcpyNodeSetParamsToSymbol(
    cudaGraphNode_t node, const void *symbol, const void *src, size_t count, size_t offset,
    enum cudaMemcpyKind kind);
cudaError_t cudaGraphMemcpyNodeSetParamsFromSymbol(
    cudaGraphNode_t node, void *dst, const void *symbol, size_t count, size_t offset,
    enum cudaMemcpyKind kind);
cudaError_t cudaGraphMemcpyNodeSetParams1D(
    cudaGraphNode_t node, void *dst, const void *src, size_t count, enum cudaMemcpyKind kind);
cudaError_t cudaGraphAddMemsetNode(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies, const struct cudaMemsetParams *pMemsetParams);
cudaError_t cudaGraphMemsetNodeGetParams(
    cudaGraphNode_t node, struct cudaMemsetParams *pNodeParams);
cudaError_t cudaGraphMemsetNodeSetParams(
    cudaGraphNode_t node, const struct cudaMemsetParams *pNodeParams);
cudaError_t cudaGraphAddHostNode(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies, const struct cudaHostNodeParams *pNodeParams);
cudaError_t cudaGraphHostNodeGetParams(
    cudaGraphNode_t node, struct cudaHostNodeParams *pNodeParams);
cudaError_t cudaGraphHostNodeSetParams(
    cudaGraphNode_t node, const struct cudaHostNodeParams *pNodeParams);
cudaError_t cudaGraphAddChildGraphNode(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies, cudaGraph_t childGraph);
cudaError_t cudaGraphChildGraphNodeGetGraph(cudaGraphNode_t node, cudaGraph_t *pGraph);
cudaError_t cudaGraphAddEmptyNode(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies);
cudaError_t cudaGraphAddEventRecordNode(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies, cudaEvent_t event);
cudaError_t cudaGraphEventRecordNodeGetEvent(cudaGraphNode_t node, cudaEvent_t *event_out);
cudaError_t cudaGraphEventRecordNodeSetEvent(cudaGraphNode_t node, cudaEvent_t event);
cudaError_t cudaGraphAddEventWaitNode(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies, cudaEvent_t event);
cudaError_t cudaGraphEventWaitNodeGetEvent(cudaGraphNode_t node, cudaEvent_t *event_out);
cudaError_t cudaGraphEventWaitNodeSetEvent(cudaGraphNode_t node, cudaEvent_t event);
__REDSCALE_WAIVED("cudaGraphAddExternalSemaphoresSignalNode is waived (not-yet): HIP cannot import another API's semaphores on Linux")
cudaError_t cudaGraphAddExternalSemaphoresSignalNode(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies, const struct cudaExternalSemaphoreSignalNodeParams *nodeParams);
__REDSCALE_WAIVED("cudaGraphExternalSemaphoresSignalNodeGetParams is waived (not-yet): HIP cannot import another API's semaphores on Linux")
cudaError_t cudaGraphExternalSemaphoresSignalNodeGetParams(
    cudaGraphNode_t hNode, struct cudaExternalSemaphoreSignalNodeParams *params_out);
__REDSCALE_WAIVED("cudaGraphExternalSemaphoresSignalNodeSetParams is waived (not-yet): HIP cannot import another API's semaphores on Linux")
cudaError_t cudaGraphExternalSemaphoresSignalNodeSetParams(
    cudaGraphNode_t hNode, const struct cudaExternalSemaphoreSignalNodeParams *nodeParams);
__REDSCALE_WAIVED("cudaGraphAddExternalSemaphoresWaitNode is waived (not-yet): HIP cannot import another API's semaphores on Linux")
cudaError_t cudaGraphAddExternalSemaphoresWaitNode(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies, const struct cudaExternalSemaphoreWaitNodeParams *nodeParams);
__REDSCALE_WAIVED("cudaGraphExternalSemaphoresWaitNodeGetParams is waived (not-yet): HIP cannot import another API's semaphores on Linux")
cudaError_t cudaGraphExternalSemaphoresWaitNodeGetParams(
    cudaGraphNode_t hNode, struct cudaExternalSemaphoreWaitNodeParams *params_out);
__REDSCALE_WAIVED("cudaGraphExternalSemaphoresWaitNodeSetParams is waived (not-yet): HIP cannot import another API's semaphores on Linux")
cudaError_t cudaGraphExternalSemaphoresWaitNodeSetParams(
    cudaGraphNode_t hNode, const struct cudaExternalSemaphoreWaitNodeParams *nodeParams);
cudaError_t cudaGraphAddMemAllocNode(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies, struct cudaMemAllocNodeParams *nodeParams);
cudaError_t cudaGraphMemAllocNodeGetParams(
    cudaGraphNode_t node, struct cudaMemAllocNodeParams *params_out);
cudaError_t cudaGraphAddMemFreeNode(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies, void *dptr);
cudaError_t cudaGraphMemFreeNodeGetParams(cudaGraphNode_t node, void *dptr_out);
cudaError_t cudaDeviceGraphMemTrim(int device);
cudaError_t cudaDeviceGetGraphMemAttribute(
    int device, enum cudaGraphMemAttributeType attr, void *value);
cudaError_t cudaDeviceSetGraphMemAttribute(
    int device, enum cudaGraphMemAttributeType attr, void *value);
cudaError_t cudaGraphClone(cudaGraph_t *pGraphClone, cudaGraph_t originalGraph);
cudaError_t cudaGraphNodeFindInClone(
    cudaGraphNode_t *pNode, cudaGraphNode_t originalNode, cudaGraph_t clonedGraph);
cudaError_t cudaGraphNodeGetType(cudaGraphNode_t node, enum cudaGraphNodeType *pType);
cudaError_t cudaGraphGetNodes(cudaGraph_t graph, cudaGraphNode_t *nodes, size_t *numNodes);
cudaError_t cudaGraphGetRootNodes(
    cudaGraph_t graph, cudaGraphNode_t *pRootNodes, size_t *pNumRootNodes);
#if REDSCALE_CUDA_API < 13000
cudaError_t cudaGraphGetEdges(
    cudaGraph_t graph, cudaGraphNode_t *from, cudaGraphNode_t *to, size_t *numEdges);
#endif
#if REDSCALE_CUDA_API >= 12030 && REDSCALE_CUDA_API < 13000
cudaError_t cudaGraphGetEdges_v2(
    cudaGraph_t graph, cudaGraphNode_t *from, cudaGraphNode_t *to, cudaGraphEdgeData *edgeData,
    size_t *numEdges);
#endif
#if REDSCALE_CUDA_API >= 13000
cudaError_t cudaGraphGetEdges(
    cudaGraph_t graph, cudaGraphNode_t *from, cudaGraphNode_t *to, cudaGraphEdgeData *edgeData,
    size_t *numEdges);
#endif
#if REDSCALE_CUDA_API < 13000
cudaError_t cudaGraphNodeGetDependencies(
    cudaGraphNode_t node, cudaGraphNode_t *pDependencies, size_t *pNumDependencies);
#endif
#if REDSCALE_CUDA_API >= 12030 && REDSCALE_CUDA_API < 13000
cudaError_t cudaGraphNodeGetDependencies_v2(
    cudaGraphNode_t node, cudaGraphNode_t *pDependencies, cudaGraphEdgeData *edgeData,
    size_t *pNumDependencies);
#endif
#if REDSCALE_CUDA_API >= 13000
cudaError_t cudaGraphNodeGetDependencies(
    cudaGraphNode_t node, cudaGraphNode_t *pDependencies, cudaGraphEdgeData *edgeData,
    size_t *pNumDependencies);
#endif
#if REDSCALE_CUDA_API < 13000
cudaError_t cudaGraphNodeGetDependentNodes(
    cudaGraphNode_t node, cudaGraphNode_t *pDependentNodes, size_t *pNumDependentNodes);
#endif
#if REDSCALE_CUDA_API >= 12030 && REDSCALE_CUDA_API < 13000
cudaError_t cudaGraphNodeGetDependentNodes_v2(
    cudaGraphNode_t node, cudaGraphNode_t *pDependentNodes, cudaGraphEdgeData *edgeData,
    size_t *pNumDependentNodes);
#endif
#if REDSCALE_CUDA_API >= 13000
cudaError_t cudaGraphNodeGetDependentNodes(
    cudaGraphNode_t node, cudaGraphNode_t *pDependentNodes, cudaGraphEdgeData *edgeData,
    size_t *pNumDependentNodes);
#endif
#if REDSCALE_CUDA_API < 13000
cudaError_t cudaGraphAddDependencies(
    cudaGraph_t graph, const cudaGraphNode_t *from, const cudaGraphNode_t *to,
    size_t numDependencies);
#endif
#if REDSCALE_CUDA_API >= 12030 && REDSCALE_CUDA_API < 13000
cudaError_t cudaGraphAddDependencies_v2(
    cudaGraph_t graph, const cudaGraphNode_t *from, const cudaGraphNode_t *to,
    const cudaGraphEdgeData *edgeData, size_t numDependencies);
#endif
#if REDSCALE_CUDA_API >= 13000
cudaError_t cudaGraphAddDependencies(
    cudaGraph_t graph, const cudaGraphNode_t *from, const cudaGraphNode_t *to,
    const cudaGraphEdgeData *edgeData, size_t numDependencies);
#endif
#if REDSCALE_CUDA_API < 13000
cudaError_t cudaGraphRemoveDependencies(
    cudaGraph_t graph, const cudaGraphNode_t *from, const cudaGraphNode_t *to,
    size_t numDependencies);
#endif
#if REDSCALE_CUDA_API >= 12030 && REDSCALE_CUDA_API < 13000
cudaError_t cudaGraphRemoveDependencies_v2(
    cudaGraph_t graph, const cudaGraphNode_t *from, const cudaGraphNode_t *to,
    const cudaGraphEdgeData *edgeData, size_t numDependencies);
#endif
#if REDSCALE_CUDA_API >= 13000
cudaError_t cudaGraphRemoveDependencies(
    cudaGraph_t graph, const cudaGraphNode_t *from, const cudaGraphNode_t *to,
    const cudaGraphEdgeData *edgeData, size_t numDependencies);
#endif
cudaError_t cudaGraphDestroyNode(cudaGraphNode_t node);
cudaError_t cudaGraphInstantiate(
    cudaGraphExec_t *pGraphExec, cudaGraph_t graph, unsigned long long flags __REDSCALE_DEFAULT(0));
cudaError_t cudaGraphInstantiateWithFlags(
    cudaGraphExec_t *pGraphExec, cudaGraph_t graph, unsigned long long flags __REDSCALE_DEFAULT(0));
cudaError_t cudaGraphInstantiateWithParams(
    cudaGraphExec_t *pGraphExec, cudaGraph_t graph, cudaGraphInstantiateParams *instantiateParams);
cudaError_t cudaGraphExecGetFlags(cudaGraphExec_t graphExec, unsigned long long *flags);
cudaError_t cudaGraphExecKernelNodeSetParams(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t node,
    const struct cudaKernelNodeParams *pNodeParams);
cudaError_t cudaGraphExecMemcpyNodeSetParams(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t node, const struct cudaMemcpy3DParms *pNodeParams);
cudaError_t cudaGraphExecMemcpyNodeSetParamsToSymbol(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t node, const void *symbol, const void *src,
    size_t count, size_t offset, enum cudaMemcpyKind kind);
cudaError_t cudaGraphExecMemcpyNodeSetParamsFromSymbol(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t node, void *dst, const void *symbol, size_t count,
    size_t offset, enum cudaMemcpyKind kind);
cudaError_t cudaGraphExecMemcpyNodeSetParams1D(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t node, void *dst, const void *src, size_t count,
    enum cudaMemcpyKind kind);
cudaError_t cudaGraphExecMemsetNodeSetParams(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t node, const struct cudaMemsetParams *pNodeParams);
cudaError_t cudaGraphExecHostNodeSetParams(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t node, const struct cudaHostNodeParams *pNodeParams);
cudaError_t cudaGraphExecChildGraphNodeSetParams(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t node, cudaGraph_t childGraph);
cudaError_t cudaGraphExecEventRecordNodeSetEvent(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, cudaEvent_t event);
cudaError_t cudaGraphExecEventWaitNodeSetEvent(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, cudaEvent_t event);
__REDSCALE_WAIVED("cudaGraphExecExternalSemaphoresSignalNodeSetParams is waived (not-yet): HIP cannot import another API's semaphores on Linux")
cudaError_t cudaGraphExecExternalSemaphoresSignalNodeSetParams(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode,
    const struct cudaExternalSemaphoreSignalNodeParams *nodeParams);
__REDSCALE_WAIVED("cudaGraphExecExternalSemaphoresWaitNodeSetParams is waived (not-yet): HIP cannot import another API's semaphores on Linux")
cudaError_t cudaGraphExecExternalSemaphoresWaitNodeSetParams(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode,
    const struct cudaExternalSemaphoreWaitNodeParams *nodeParams);
cudaError_t cudaGraphNodeSetEnabled(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, unsigned int isEnabled);
cudaError_t cudaGraphNodeGetEnabled(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, unsigned int *isEnabled);
cudaError_t cudaGraphExecUpdate(
    cudaGraphExec_t hGraphExec, cudaGraph_t hGraph, cudaGraphExecUpdateResultInfo *resultInfo);
cudaError_t cudaGraphUpload(cudaGraphExec_t graphExec, cudaStream_t stream);
cudaError_t cudaGraphLaunch(cudaGraphExec_t graphExec, cudaStream_t stream);
cudaError_t cudaGraphExecDestroy(cudaGraphExec_t graphExec);
cudaError_t cudaGraphDestroy(cudaGraph_t graph);
cudaError_t cudaGraphDebugDotPrint(cudaGraph_t graph, const char *path, unsigned int flags);
cudaError_t cudaUserObjectCreate(
    cudaUserObject_t *object_out, void *ptr, cudaHostFn_t destroy, unsigned int initialRefcount,
    unsigned int flags);
cudaError_t cudaUserObjectRetain(cudaUserObject_t object, unsigned int count __REDSCALE_DEFAULT(1));
cudaError_t cudaUserObjectRelease(
    cudaUserObject_t object, unsigned int count __REDSCALE_DEFAULT(1));
cudaError_t cudaGraphRetainUserObject(
    cudaGraph_t graph, cudaUserObject_t object, unsigned int count __REDSCALE_DEFAULT(1),
    unsigned int flags __REDSCALE_DEFAULT(0));
cudaError_t cudaGraphReleaseUserObject(
    cudaGraph_t graph, cudaUserObject_t object, unsigned int count __REDSCALE_DEFAULT(1));
#if REDSCALE_CUDA_API >= 12020 && REDSCALE_CUDA_API < 13000
cudaError_t cudaGraphAddNode(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    size_t numDependencies, struct cudaGraphNodeParams *nodeParams);
#endif
#if REDSCALE_CUDA_API >= 12030 && REDSCALE_CUDA_API < 13000
cudaError_t cudaGraphAddNode_v2(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    const cudaGraphEdgeData *dependencyData, size_t numDependencies,
    struct cudaGraphNodeParams *nodeParams);
#endif
#if REDSCALE_CUDA_API >= 13000
cudaError_t cudaGraphAddNode(
    cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t *pDependencies,
    const cudaGraphEdgeData *dependencyData, size_t numDependencies,
    struct cudaGraphNodeParams *nodeParams);
#endif
#if REDSCALE_CUDA_API >= 12020 && REDSCALE_CUDA_API < 13000
cudaError_t cudaGraphNodeSetParams(cudaGraphNode_t node, struct cudaGraphNodeParams *nodeParams);
#endif
#if REDSCALE_CUDA_API >= 13000
cudaError_t cudaGraphNodeSetParams(cudaGraphNode_t node, struct cudaGraphNodeParams *nodeParams);
#endif
#if REDSCALE_CUDA_API >= 12020 && REDSCALE_CUDA_API < 13000
cudaError_t cudaGraphExecNodeSetParams(
    cudaGraphExec_t graphExec, cudaGraphNode_t node, struct cudaGraphNodeParams *nodeParams);
#endif
#if REDSCALE_CUDA_API >= 13000
cudaError_t cudaGraphExecNodeSetParams(
    cudaGraphExec_t graphExec, cudaGraphNode_t node, struct cudaGraphNodeParams *nodeParams);
#endif
#if REDSCALE_CUDA_API >= 12030
cudaError_t cudaGraphConditionalHandleCreate(
    cudaGraphConditionalHandle *pHandle_out, cudaGraph_t graph,
    unsigned int defaultLaunchValue __REDSCALE_DEFAULT(0),
    unsigned int flags __REDSCALE_DEFAULT(0));
#endif
#if REDSCALE_CUDA_API >= 13010
cudaError_t cudaGraphConditionalHandleCreate_v2(
    cudaGraphConditionalHandle *pHandle_out, cudaGraph_t graph,
    cudaExecutionContext_t ctx __REDSCALE_DEFAULT(NULL),
    unsigned int defaultLaunchValue __REDSCALE_DEFAULT(0),
    unsigned int flags __REDSCALE_DEFAULT(0));
cudaError_t cudaGraphNodeGetContainingGraph(cudaGraphNode_t hNode, cudaGraph_t *phGraph);
cudaError_t cudaGraphNodeGetLocalId(cudaGraphNode_t hNode, unsigned int *nodeId);
cudaError_t cudaGraphNodeGetToolsId(cudaGraphNode_t hNode, unsigned long long *toolsNodeId);
cudaError_t cudaGraphGetId(cudaGraph_t hGraph, unsigned int *graphID);
cudaError_t cudaGraphExecGetId(cudaGraphExec_t hGraphExec, unsigned int *graphID);
#endif
#if REDSCALE_CUDA_API >= 13020
cudaError_t cudaGraphNodeGetParams(cudaGraphNode_t node, struct cudaGraphNodeParams *nodeParams);
#endif

/* Sharing between processes */
cudaError_t cudaIpcGetEventHandle(cudaIpcEventHandle_t *handle, cudaEvent_t event);
cudaError_t cudaIpcOpenEventHandle(cudaEvent_t *event, cudaIpcEventHandle_t handle);
cudaError_t cudaIpcGetMemHandle(cudaIpcMemHandle_t *handle, void *devPtr);
cudaError_t cudaIpcOpenMemHandle(void **devPtr, cudaIpcMemHandle_t handle, unsigned int flags);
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
#if REDSCALE_CUDA_API >= 13020
cudaError_t cudaLaunchHostFunc_v2(
    cudaStream_t stream, cudaHostFn_t fn, void *userData, unsigned int syncMode);
#endif

/* Launch by parameter setters */
#if REDSCALE_CUDA_API < 13000
__REDSCALE_DEPRECATED
cudaError_t cudaSetDoubleForDevice(double *d);
__REDSCALE_DEPRECATED
cudaError_t cudaSetDoubleForHost(double *d);
#endif

/* Libraries and kernels */
#if REDSCALE_CUDA_API >= 12080
cudaError_t cudaLibraryLoadData(
    cudaLibrary_t *library, const void *code, enum cudaJitOption *jitOptions,
    void **jitOptionsValues, unsigned int numJitOptions, enum cudaLibraryOption *libraryOptions,
    void **libraryOptionValues, unsigned int numLibraryOptions);
cudaError_t cudaLibraryLoadFromFile(
    cudaLibrary_t *library, const char *fileName, enum cudaJitOption *jitOptions,
    void **jitOptionsValues, unsigned int numJitOptions, enum cudaLibraryOption *libraryOptions,
    void **libraryOptionValues, unsigned int numLibraryOptions);
cudaError_t cudaLibraryUnload(cudaLibrary_t library);
cudaError_t cudaLibraryGetKernel(cudaKernel_t *pKernel, cudaLibrary_t library, const char *name);
cudaError_t cudaLibraryGetGlobal(
    void **dptr, size_t *bytes, cudaLibrary_t library, const char *name);
cudaError_t cudaLibraryGetManaged(
    void **dptr, size_t *bytes, cudaLibrary_t library, const char *name);
__REDSCALE_WAIVED("cudaLibraryGetUnifiedFunction is waived (not-yet): a device function has another address on each device")
cudaError_t cudaLibraryGetUnifiedFunction(void **fptr, cudaLibrary_t library, const char *symbol);
cudaError_t cudaLibraryGetKernelCount(unsigned int *count, cudaLibrary_t lib);
cudaError_t cudaLibraryEnumerateKernels(
    cudaKernel_t *kernels, unsigned int numKernels, cudaLibrary_t lib);
cudaError_t cudaKernelSetAttributeForDevice(
    cudaKernel_t kernel, enum cudaFuncAttribute attr, int value, int device);
#endif
#if REDSCALE_CUDA_API >= 12010
cudaError_t cudaGetKernel(cudaKernel_t *kernelPtr, const void *entryFuncAddr);
#endif

/* Managed memory hints */
cudaError_t cudaStreamAttachMemAsync(
    cudaStream_t stream, void *devPtr, size_t length __REDSCALE_DEFAULT(0),
    unsigned int flags __REDSCALE_DEFAULT(cudaMemAttachSingle));
#if REDSCALE_CUDA_API < 13000
cudaError_t cudaMemPrefetchAsync(
    const void *devPtr, size_t count, int dstDevice, cudaStream_t stream __REDSCALE_DEFAULT(0));
#endif
#if REDSCALE_CUDA_API >= 12020 && REDSCALE_CUDA_API < 13000
cudaError_t cudaMemPrefetchAsync_v2(
    const void *devPtr, size_t count, struct cudaMemLocation location, unsigned int flags,
    cudaStream_t stream __REDSCALE_DEFAULT(0));
#endif
#if REDSCALE_CUDA_API >= 13000
cudaError_t cudaMemPrefetchAsync(
    const void *devPtr, size_t count, struct cudaMemLocation location, unsigned int flags,
    cudaStream_t stream __REDSCALE_DEFAULT(0));
#endif
#if REDSCALE_CUDA_API < 13000
cudaError_t cudaMemAdvise(
    const void *devPtr, size_t count, enum cudaMemoryAdvise advice, int device);
#endif
#if REDSCALE_CUDA_API >= 12020 && REDSCALE_CUDA_API < 13000
cudaError_t cudaMemAdvise_v2(
    const void *devPtr, size_t count, enum cudaMemoryAdvise advice,
    struct cudaMemLocation location);
#endif
#if REDSCALE_CUDA_API >= 13000
cudaError_t cudaMemAdvise(
    const void *devPtr, size_t count, enum cudaMemoryAdvise advice,
    struct cudaMemLocation location);
#endif
cudaError_t cudaMemRangeGetAttribute(
    void *data, size_t dataSize, enum cudaMemRangeAttribute attribute, const void *devPtr,
    size_t count);
cudaError_t cudaMemRangeGetAttributes(
    void **data, size_t *dataSizes, enum cudaMemRangeAttribute *attributes, size_t numAttributes,
    const void *devPtr, size_t count);
#if REDSCALE_CUDA_API >= 13000
cudaError_t cudaMemPrefetchBatchAsync(
    void **dptrs, size_t *sizes, size_t count, struct cudaMemLocation *prefetchLocs,
    size_t *prefetchLocIdxs, size_t numPrefetchLocs, unsigned long long flags, cudaStream_t stream);
cudaError_t cudaMemDiscardBatchAsync(
    void **dptrs, size_t *sizes, size_t count, unsigned long long flags, cudaStream_t stream);
cudaError_t cudaMemDiscardAndPrefetchBatchAsync(
    void **dptrs, size_t *sizes, size_t count, struct cudaMemLocation *prefetchLocs,
    size_t *prefetchLocIdxs, size_t numPrefetchLocs, unsigned long long flags, cudaStream_t stream);
#endif

/* Stream-ordered allocation */
cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t *memPool, int device);
cudaError_t cudaDeviceSetMemPool(int device, cudaMemPool_t memPool);
cudaError_t cudaDeviceGetMemPool(cudaMemPool_t *memPool, int device);
cudaError_t cudaMallocAsync(void **devPtr, size_t size, cudaStream_t hStream);
cudaError_t cudaFreeAsync(void *devPtr, cudaStream_t hStream);
cudaError_t cudaMemPoolTrimTo(cudaMemPool_t memPool, size_t minBytesToKeep);
cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t memPool, enum cudaMemPoolAttr attr, void *value);
cudaError_t cudaMemPoolGetAttribute(cudaMemPool_t memPool, enum cudaMemPoolAttr attr, void *value);
cudaError_t cudaMemPoolSetAccess(
    cudaMemPool_t memPool, const struct cudaMemAccessDesc *descList, size_t count);
cudaError_t cudaMemPoolGetAccess(
    enum cudaMemAccessFlags *flags, cudaMemPool_t memPool, struct cudaMemLocation *location);
cudaError_t cudaMemPoolCreate(cudaMemPool_t *memPool, const struct cudaMemPoolProps *poolProps);
cudaError_t cudaMemPoolDestroy(cudaMemPool_t memPool);
cudaError_t cudaMallocFromPoolAsync(
    void **ptr, size_t size, cudaMemPool_t memPool, cudaStream_t stream);
cudaError_t cudaMemPoolExportToShareableHandle(
    void *shareableHandle, cudaMemPool_t memPool, enum cudaMemAllocationHandleType handleType,
    unsigned int flags);
cudaError_t cudaMemPoolImportFromShareableHandle(
    cudaMemPool_t *memPool, void *shareableHandle, enum cudaMemAllocationHandleType handleType,
    unsigned int flags);
cudaError_t cudaMemPoolExportPointer(struct cudaMemPoolPtrExportData *exportData, void *ptr);
cudaError_t cudaMemPoolImportPointer(
    void **ptr, cudaMemPool_t memPool, struct cudaMemPoolPtrExportData *exportData);
#if REDSCALE_CUDA_API >= 13000
cudaError_t cudaMemGetDefaultMemPool(
    cudaMemPool_t *memPool, struct cudaMemLocation *location, enum cudaMemAllocationType type);
cudaError_t cudaMemGetMemPool(
    cudaMemPool_t *memPool, struct cudaMemLocation *location, enum cudaMemAllocationType type);
cudaError_t cudaMemSetMemPool(
    struct cudaMemLocation *location, enum cudaMemAllocationType type, cudaMemPool_t memPool);
#endif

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
#if REDSCALE_CUDA_API < 13000
cudaError_t cudaPointerGetAttributes(struct cudaPointerAttributes *attributes, const void *ptr);
#endif
#if REDSCALE_CUDA_API >= 13000
cudaError_t cudaPointerGetAttributes(struct cudaPointerAttributes *attributes, const void *ptr);
#endif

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
#if REDSCALE_CUDA_API >= 13020
cudaError_t cudaFuncGetParamCount(const void *func, size_t *paramCount);
#endif

/* Multi-device cooperative launch */
#if REDSCALE_CUDA_API < 13000
__REDSCALE_WAIVED("cudaLaunchCooperativeKernelMultiDevice is waived (not-yet): a grid cannot span devices")
__REDSCALE_DEPRECATED
cudaError_t cudaLaunchCooperativeKernelMultiDevice(
    struct cudaLaunchParams *launchParamsList, unsigned int numDevices,
    unsigned int flags __REDSCALE_DEFAULT(0));
#endif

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
cudaError_t cudaDeviceGetP2PAttribute(
    int *value, enum cudaDeviceP2PAttr attr, int srcDevice, int dstDevice);
cudaError_t cudaDeviceCanAccessPeer(int *canAccessPeer, int device, int peerDevice);
cudaError_t cudaDeviceEnablePeerAccess(int peerDevice, unsigned int flags);
cudaError_t cudaDeviceDisablePeerAccess(int peerDevice);
#if REDSCALE_CUDA_API >= 13000
cudaError_t cudaDeviceGetP2PAtomicCapabilities(
    unsigned int *capabilities, const enum cudaAtomicOperation *operations, unsigned int count,
    int srcDevice, int dstDevice);
#endif

/* Persisting L2 lines */
__REDSCALE_WAIVED("cudaCtxResetPersistingL2Cache is waived (hardware): RDNA cannot set part of its L2 cache aside")
cudaError_t cudaCtxResetPersistingL2Cache(void);

/* GPUDirect RDMA */
cudaError_t cudaDeviceFlushGPUDirectRDMAWrites(
    enum cudaFlushGPUDirectRDMAWritesTarget target, enum cudaFlushGPUDirectRDMAWritesScope scope);

/* Sparse arrays */
__REDSCALE_WAIVED("cudaArrayGetSparseProperties is waived (not-yet): an array cannot be mapped tile by tile")
cudaError_t cudaArrayGetSparseProperties(
    struct cudaArraySparseProperties *sparseProperties, cudaArray_t array);
__REDSCALE_WAIVED("cudaMipmappedArrayGetSparseProperties is waived (not-yet): an array cannot be mapped tile by tile")
cudaError_t cudaMipmappedArrayGetSparseProperties(
    struct cudaArraySparseProperties *sparseProperties, cudaMipmappedArray_t mipmap);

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
#if REDSCALE_CUDA_API < 13000
cudaError_t cudaStreamDestroy(cudaStream_t stream);
#endif
#if REDSCALE_CUDA_API >= 13000
cudaError_t cudaStreamDestroy(cudaStream_t stream);
#endif
cudaError_t cudaStreamWaitEvent(
    cudaStream_t stream, cudaEvent_t event, unsigned int flags __REDSCALE_DEFAULT(0));
cudaError_t cudaStreamAddCallback(
    cudaStream_t stream, cudaStreamCallback_t callback, void *userData, unsigned int flags);
cudaError_t cudaStreamSynchronize(cudaStream_t stream);
cudaError_t cudaStreamQuery(cudaStream_t stream);

/* Texture and surface objects */
cudaError_t cudaDeviceGetTexture1DLinearMaxWidth(
    size_t *maxWidthInElements, const struct cudaChannelFormatDesc *fmtDesc, int device);
cudaError_t cudaCreateTextureObject(
    cudaTextureObject_t *pTexObject, const struct cudaResourceDesc *pResDesc,
    const struct cudaTextureDesc *pTexDesc, const struct cudaResourceViewDesc *pResViewDesc);
cudaError_t cudaDestroyTextureObject(cudaTextureObject_t texObject);
#if REDSCALE_CUDA_API < 13000
cudaError_t cudaGetTextureObjectResourceDesc(
    struct cudaResourceDesc *pResDesc, cudaTextureObject_t texObject);
#endif
#if REDSCALE_CUDA_API >= 13000
cudaError_t cudaGetTextureObjectResourceDesc(
    struct cudaResourceDesc *pResDesc, cudaTextureObject_t texObject);
#endif
cudaError_t cudaGetTextureObjectTextureDesc(
    struct cudaTextureDesc *pTexDesc, cudaTextureObject_t texObject);
#if REDSCALE_CUDA_API < 13000
cudaError_t cudaGetTextureObjectResourceViewDesc(
    struct cudaResourceViewDesc *pResViewDesc, cudaTextureObject_t texObject);
#endif
#if REDSCALE_CUDA_API >= 13000
cudaError_t cudaGetTextureObjectResourceViewDesc(
    struct cudaResourceViewDesc *pResViewDesc, cudaTextureObject_t texObject);
#endif
cudaError_t cudaCreateSurfaceObject(
    cudaSurfaceObject_t *pSurfObject, const struct cudaResourceDesc *pResDesc);
cudaError_t cudaDestroySurfaceObject(cudaSurfaceObject_t surfObject);
#if REDSCALE_CUDA_API < 13000
cudaError_t cudaGetSurfaceObjectResourceDesc(
    struct cudaResourceDesc *pResDesc, cudaSurfaceObject_t surfObject);
#endif
#if REDSCALE_CUDA_API >= 13000
cudaError_t cudaGetSurfaceObjectResourceDesc(
    struct cudaResourceDesc *pResDesc, cudaSurfaceObject_t surfObject);
#endif

/* Error logs */
#if REDSCALE_CUDA_API >= 13000
cudaError_t cudaLogsRegisterCallback(
    cudaLogsCallback_t callbackFunc, void *userData, cudaLogsCallbackHandle *callback_out);
cudaError_t cudaLogsUnregisterCallback(cudaLogsCallbackHandle callback);
cudaError_t cudaLogsCurrent(cudaLogIterator *iterator_out, unsigned int flags);
cudaError_t cudaLogsDumpToFile(
    cudaLogIterator *iterator, const char *pathToFile, unsigned int flags);
cudaError_t cudaLogsDumpToMemory(
    cudaLogIterator *iterator, char *buffer, size_t *size, unsigned int flags);
#endif

/* SM resources */
#if REDSCALE_CUDA_API >= 13010
cudaError_t cudaDeviceGetDevResource(
    int device, cudaDevResource *resource, enum cudaDevResourceType type);
cudaError_t cudaStreamGetDevResource(
    cudaStream_t hStream, cudaDevResource *resource, enum cudaDevResourceType type);
cudaError_t cudaDevSmResourceSplitByCount(
    cudaDevResource *result, unsigned int *nbGroups, const cudaDevResource *input,
    cudaDevResource *remaining, unsigned int flags, unsigned int minCount);
cudaError_t cudaDevSmResourceSplit(
    cudaDevResource *result, unsigned int nbGroups, const cudaDevResource *input,
    cudaDevResource *remainder, unsigned int flags, cudaDevSmResourceGroupParams *groupParams);
cudaError_t cudaDevResourceGenerateDesc(
    cudaDevResourceDesc_t *phDesc, cudaDevResource *resources, unsigned int nbResources);
#endif

/* Green Contexts */
#if REDSCALE_CUDA_API >= 13010
cudaError_t cudaGreenCtxCreate(
    cudaExecutionContext_t *phCtx, cudaDevResourceDesc_t desc, int device, unsigned int flags);
cudaError_t cudaDeviceGetExecutionCtx(cudaExecutionContext_t *ctx, int device);
cudaError_t cudaExecutionCtxDestroy(cudaExecutionContext_t ctx);
cudaError_t cudaExecutionCtxGetDevResource(
    cudaExecutionContext_t ctx, cudaDevResource *resource, enum cudaDevResourceType type);
cudaError_t cudaExecutionCtxGetDevice(int *device, cudaExecutionContext_t ctx);
cudaError_t cudaExecutionCtxGetId(cudaExecutionContext_t ctx, unsigned long long *ctxId);
cudaError_t cudaExecutionCtxStreamCreate(
    cudaStream_t *phStream, cudaExecutionContext_t ctx, unsigned int flags, int priority);
cudaError_t cudaExecutionCtxSynchronize(cudaExecutionContext_t ctx);
cudaError_t cudaExecutionCtxRecordEvent(cudaExecutionContext_t ctx, cudaEvent_t event);
cudaError_t cudaExecutionCtxWaitEvent(cudaExecutionContext_t ctx, cudaEvent_t event);
#endif

/* libcudart.so.12 has some of these names with other signatures, so the link must fail there. */
#if REDSCALE_CUDA_API >= 13000 && defined(__CUDACC__) && !defined(__CUDA_ARCH__)
void __redscale_link_with_cuda_13(void);
static void (*__redscale_runtime_check)(void) __attribute__((__used__)) =
    __redscale_link_with_cuda_13;
#endif

/* One library serves all of a major, so the calls whose answer depends on the minor are wrapped. */
#if REDSCALE_CUDA_API != __REDSCALE_RUNTIME_API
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
