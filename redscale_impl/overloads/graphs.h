// C++ overloads for graphs: the signatures of CUDA 11, user objects and device variables.
#ifndef __REDSCALE_OVERLOADS_GRAPHS_H
#define __REDSCALE_OVERLOADS_GRAPHS_H

#include <redscale_impl/overloads/memory.h>

inline cudaError_t cudaGraphInstantiate(cudaGraphExec_t *__result, cudaGraph_t __graph,
                                        cudaGraphNode_t *, char *, size_t) {
  return ::cudaGraphInstantiate(__result, __graph, 0);
}

inline cudaError_t cudaGraphExecUpdate(cudaGraphExec_t __exec, cudaGraph_t __graph,
                                       cudaGraphNode_t *__failedNode,
                                       cudaGraphExecUpdateResult *__outcome) {
  cudaGraphExecUpdateResultInfo __info = {cudaGraphExecUpdateError, nullptr, nullptr};
  cudaError_t __result = ::cudaGraphExecUpdate(__exec, __graph, &__info);
  if (__failedNode)
    *__failedNode = __info.errorNode;
  if (__outcome)
    *__outcome = __info.result;
  return __result;
}

template <class __T>
inline cudaError_t cudaUserObjectCreate(cudaUserObject_t *__result, __T *__object,
                                        unsigned int __references, unsigned int __flags) {
  return ::cudaUserObjectCreate(
      __result, __object, [](void *__erased) { delete static_cast<__T *>(__erased); }, __references,
      __flags);
}

template <class __T>
inline cudaError_t cudaUserObjectCreate(cudaUserObject_t *__result, __T *__object,
                                        unsigned int __references, cudaUserObjectFlags __flags) {
  return cudaUserObjectCreate(__result, __object, __references, (unsigned int)__flags);
}

#ifdef __CUDACC__
template <class __T>
inline cudaError_t cudaGraphAddMemcpyNodeToSymbol(cudaGraphNode_t *__node, cudaGraph_t __graph,
                                                  const cudaGraphNode_t *__after, size_t __count,
                                                  const __T &__symbol, const void *__from,
                                                  size_t __size, size_t __offset,
                                                  cudaMemcpyKind __kind) {
  return ::cudaGraphAddMemcpyNodeToSymbol(__node, __graph, __after, __count,
                                          __redscale_symbol(__symbol), __from, __size, __offset,
                                          __kind);
}

template <class __T>
inline cudaError_t cudaGraphAddMemcpyNodeFromSymbol(cudaGraphNode_t *__node, cudaGraph_t __graph,
                                                    const cudaGraphNode_t *__after, size_t __count,
                                                    void *__to, const __T &__symbol, size_t __size,
                                                    size_t __offset, cudaMemcpyKind __kind) {
  return ::cudaGraphAddMemcpyNodeFromSymbol(__node, __graph, __after, __count, __to,
                                            __redscale_symbol(__symbol), __size, __offset, __kind);
}

template <class __T>
inline cudaError_t cudaGraphMemcpyNodeSetParamsToSymbol(cudaGraphNode_t __node, const __T &__symbol,
                                                        const void *__from, size_t __size,
                                                        size_t __offset, cudaMemcpyKind __kind) {
  return ::cudaGraphMemcpyNodeSetParamsToSymbol(__node, __redscale_symbol(__symbol), __from, __size,
                                                __offset, __kind);
}

template <class __T>
inline cudaError_t cudaGraphMemcpyNodeSetParamsFromSymbol(cudaGraphNode_t __node, void *__to,
                                                          const __T &__symbol, size_t __size,
                                                          size_t __offset, cudaMemcpyKind __kind) {
  return ::cudaGraphMemcpyNodeSetParamsFromSymbol(__node, __to, __redscale_symbol(__symbol), __size,
                                                  __offset, __kind);
}

template <class __T>
inline cudaError_t
cudaGraphExecMemcpyNodeSetParamsToSymbol(cudaGraphExec_t __exec, cudaGraphNode_t __node,
                                         const __T &__symbol, const void *__from, size_t __size,
                                         size_t __offset, cudaMemcpyKind __kind) {
  return ::cudaGraphExecMemcpyNodeSetParamsToSymbol(__exec, __node, __redscale_symbol(__symbol),
                                                    __from, __size, __offset, __kind);
}

template <class __T>
inline cudaError_t
cudaGraphExecMemcpyNodeSetParamsFromSymbol(cudaGraphExec_t __exec, cudaGraphNode_t __node,
                                           void *__to, const __T &__symbol, size_t __size,
                                           size_t __offset, cudaMemcpyKind __kind) {
  return ::cudaGraphExecMemcpyNodeSetParamsFromSymbol(
      __exec, __node, __to, __redscale_symbol(__symbol), __size, __offset, __kind);
}
#endif

#endif
