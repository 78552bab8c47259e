// The kinds of graph node, and the calls that add and change them.
#pragma once

#include <cudalint/runtime/graphs.h>
#include <cudalint/runtime/interop.h>
#include <cudalint/runtime/launch_attributes.h>
#include <cudalint/runtime/pools.h>

enum cudaGraphNodeType {
    cudaGraphNodeTypeKernel,
    cudaGraphNodeTypeMemcpy,
    cudaGraphNodeTypeMemset,
    cudaGraphNodeTypeHost,
    cudaGraphNodeTypeGraph,
    cudaGraphNodeTypeEmpty,
    cudaGraphNodeTypeWaitEvent,
    cudaGraphNodeTypeEventRecord,
    cudaGraphNodeTypeExtSemaphoreSignal,
    cudaGraphNodeTypeExtSemaphoreWait,
    cudaGraphNodeTypeMemAlloc,
    cudaGraphNodeTypeMemFree,
    cudaGraphNodeTypeConditional = 13,
    cudaGraphNodeTypeCount
};
enum cudaGraphChildGraphNodeOwnership { cudaGraphChildGraphOwnershipClone, cudaGraphChildGraphOwnershipMove };
enum cudaGraphConditionalHandleFlags { cudaGraphCondAssignDefault = 1 };
enum cudaGraphConditionalNodeType { cudaGraphCondTypeIf, cudaGraphCondTypeWhile, cudaGraphCondTypeSwitch };
typedef unsigned long long cudaGraphConditionalHandle;

// These have a second version with the same fields.
#define CUDALINT_PARAMS(Name, ...)                                                                                     \
    struct Name {                                                                                                      \
        __VA_ARGS__;                                                                                                   \
    };                                                                                                                 \
    struct Name##V2 {                                                                                                  \
        __VA_ARGS__;                                                                                                   \
    }
CUDALINT_PARAMS(cudaKernelNodeParams, void *func; dim3 gridDim, blockDim; unsigned sharedMemBytes;
                void **kernelParams, **extra);
CUDALINT_PARAMS(cudaMemsetParams, void *dst; size_t pitch; unsigned value, elementSize; size_t width, height);
CUDALINT_PARAMS(cudaHostNodeParams, cudaHostFn_t fn; void *userData);
CUDALINT_PARAMS(cudaMemAllocNodeParams, struct cudaMemPoolProps poolProps; const struct cudaMemAccessDesc *accessDescs;
                size_t accessDescCount, bytesize; void *dptr);
CUDALINT_PARAMS(cudaExternalSemaphoreSignalNodeParams, cudaExternalSemaphore_t *extSemArray;
                const struct cudaExternalSemaphoreSignalParams *paramsArray; unsigned numExtSems);
CUDALINT_PARAMS(cudaExternalSemaphoreWaitNodeParams, cudaExternalSemaphore_t *extSemArray;
                const struct cudaExternalSemaphoreWaitParams *paramsArray; unsigned numExtSems);
#undef CUDALINT_PARAMS

struct cudaMemcpyNodeParams {
    int flags, reserved[3];
    struct cudaMemcpy3DParms copyParams;
};
struct cudaMemFreeNodeParams {
    void *dptr;
};
struct cudaChildGraphNodeParams {
    cudaGraph_t graph;
    enum cudaGraphChildGraphNodeOwnership ownership;
};
struct cudaEventRecordNodeParams {
    cudaEvent_t event;
};
struct cudaEventWaitNodeParams {
    cudaEvent_t event;
};
struct cudaConditionalNodeParams {
    cudaGraphConditionalHandle handle;
    enum cudaGraphConditionalNodeType type;
    unsigned size;
    cudaGraph_t *phGraph_out;
};
struct cudaGraphNodeParams {
    enum cudaGraphNodeType type;
    int reserved0[3];
    union {
        long long reserved1[29];
        struct cudaKernelNodeParamsV2 kernel;
        struct cudaMemcpyNodeParams memcpy;
        struct cudaMemsetParamsV2 memset;
        struct cudaHostNodeParamsV2 host;
        struct cudaChildGraphNodeParams graph;
        struct cudaEventWaitNodeParams eventWait;
        struct cudaEventRecordNodeParams eventRecord;
        struct cudaExternalSemaphoreSignalNodeParamsV2 extSemSignal;
        struct cudaExternalSemaphoreWaitNodeParamsV2 extSemWait;
        struct cudaMemAllocNodeParamsV2 alloc;
        struct cudaMemFreeNodeParams free;
        struct cudaConditionalNodeParams conditional;
    };
    long long reserved2;
};

// A node's contents can be given when it is added, changed in the graph, or changed in an instance of the graph.
#define CUDALINT_SETTERS(Kind, Setter, Form, ...)                                                                      \
    __host__ cudaError_t cudaGraphAdd##Kind##Node##Form(cudaGraphNode_t *node, cudaGraph_t graph,                      \
                                                        const cudaGraphNode_t *dependencies, size_t dependencyCount,   \
                                                        __VA_ARGS__);                                                  \
    __host__ cudaError_t cudaGraph##Kind##NodeSet##Setter##Form(cudaGraphNode_t node, __VA_ARGS__);                    \
    __host__ cudaError_t cudaGraphExec##Kind##NodeSet##Setter##Form(cudaGraphExec_t exec, cudaGraphNode_t node,        \
                                                                    __VA_ARGS__)
#define CUDALINT_NODE(Kind, Type)                                                                                      \
    CUDALINT_SETTERS(Kind, Params, , const Type *params);                                                              \
    __host__ cudaError_t cudaGraph##Kind##NodeGetParams(cudaGraphNode_t node, Type *params)

CUDALINT_BEGIN_C
CUDALINT_NODE(Kernel, struct cudaKernelNodeParams);
CUDALINT_NODE(Memcpy, struct cudaMemcpy3DParms);
CUDALINT_NODE(Memset, struct cudaMemsetParams);
CUDALINT_NODE(Host, struct cudaHostNodeParams);
CUDALINT_NODE(ExternalSemaphoresSignal, struct cudaExternalSemaphoreSignalNodeParams);
CUDALINT_NODE(ExternalSemaphoresWait, struct cudaExternalSemaphoreWaitNodeParams);
CUDALINT_SETTERS(Memcpy, Params, 1D, void *dst, const void *src, size_t count, enum cudaMemcpyKind kind);
CUDALINT_SETTERS(Memcpy, Params, ToSymbol, const void *symbol, const void *src, size_t count, size_t offset,
                 enum cudaMemcpyKind kind);
CUDALINT_SETTERS(Memcpy, Params, FromSymbol, void *dst, const void *symbol, size_t count, size_t offset,
                 enum cudaMemcpyKind kind);
CUDALINT_SETTERS(EventRecord, Event, , cudaEvent_t event);
CUDALINT_SETTERS(EventWait, Event, , cudaEvent_t event);
__host__ cudaError_t cudaGraphEventRecordNodeGetEvent(cudaGraphNode_t node, cudaEvent_t *event);
__host__ cudaError_t cudaGraphEventWaitNodeGetEvent(cudaGraphNode_t node, cudaEvent_t *event);

__host__ cudaError_t cudaGraphKernelNodeGetAttribute(cudaGraphNode_t node, cudaKernelNodeAttrID attribute,
                                                     cudaKernelNodeAttrValue *value);
__host__ cudaError_t cudaGraphKernelNodeSetAttribute(cudaGraphNode_t node, cudaKernelNodeAttrID attribute,
                                                     const cudaKernelNodeAttrValue *value);
__host__ cudaError_t cudaGraphKernelNodeCopyAttributes(cudaGraphNode_t dst, cudaGraphNode_t src);

__host__ cudaError_t cudaGraphAddEmptyNode(cudaGraphNode_t *node, cudaGraph_t graph,
                                           const cudaGraphNode_t *dependencies, size_t dependencyCount);
__host__ cudaError_t cudaGraphAddChildGraphNode(cudaGraphNode_t *node, cudaGraph_t graph,
                                                const cudaGraphNode_t *dependencies, size_t dependencyCount,
                                                cudaGraph_t child);
__host__ cudaError_t cudaGraphChildGraphNodeGetGraph(cudaGraphNode_t node, cudaGraph_t *child);
__host__ cudaError_t cudaGraphExecChildGraphNodeSetParams(cudaGraphExec_t exec, cudaGraphNode_t node,
                                                          cudaGraph_t child);
__host__ cudaError_t cudaGraphAddMemAllocNode(cudaGraphNode_t *node, cudaGraph_t graph,
                                              const cudaGraphNode_t *dependencies, size_t dependencyCount,
                                              struct cudaMemAllocNodeParams *params);
__host__ cudaError_t cudaGraphMemAllocNodeGetParams(cudaGraphNode_t node, struct cudaMemAllocNodeParams *params);
__host__ cudaError_t cudaGraphAddMemFreeNode(cudaGraphNode_t *node, cudaGraph_t graph,
                                             const cudaGraphNode_t *dependencies, size_t dependencyCount, void *devPtr);
__host__ cudaError_t cudaGraphMemFreeNodeGetParams(cudaGraphNode_t node, void *devPtr);
__host__ cudaError_t cudaGraphConditionalHandleCreate(cudaGraphConditionalHandle *handle, cudaGraph_t graph,
                                                      unsigned initialValue CUDALINT_DEFAULT(0),
                                                      unsigned flags CUDALINT_DEFAULT(0));

__host__ cudaError_t cudaGraphAddNode(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *dependencies,
                                      const cudaGraphEdgeData *edges, size_t count, struct cudaGraphNodeParams *params);
__host__ cudaError_t cudaGraphNodeSetParams(cudaGraphNode_t node, struct cudaGraphNodeParams *params);
__host__ cudaError_t cudaGraphExecNodeSetParams(cudaGraphExec_t exec, cudaGraphNode_t node,
                                                struct cudaGraphNodeParams *params);
__host__ cudaError_t cudaGraphDestroyNode(cudaGraphNode_t node);
__host__ cudaError_t cudaGraphNodeGetType(cudaGraphNode_t node, enum cudaGraphNodeType *type);
__host__ cudaError_t cudaGraphNodeFindInClone(cudaGraphNode_t *found, cudaGraphNode_t node, cudaGraph_t clone);
__host__ cudaError_t cudaGraphNodeGetDependencies(cudaGraphNode_t node, cudaGraphNode_t *nodes,
                                                  cudaGraphEdgeData *edges, size_t *count);
__host__ cudaError_t cudaGraphNodeGetDependentNodes(cudaGraphNode_t node, cudaGraphNode_t *nodes,
                                                    cudaGraphEdgeData *edges, size_t *count);
__host__ cudaError_t cudaGraphNodeGetEnabled(cudaGraphExec_t exec, cudaGraphNode_t node, unsigned *enabled);
__host__ cudaError_t cudaGraphNodeSetEnabled(cudaGraphExec_t exec, cudaGraphNode_t node, unsigned enabled);
CUDALINT_END_C

#undef CUDALINT_SETTERS
#undef CUDALINT_NODE
