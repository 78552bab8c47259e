// Barriers, fences, clusters, clocks and traps.
#pragma once

#include <vector_types.h>

extern "C" {
__device__ void __syncthreads();
__device__ int __syncthreads_count(int predicate);
__device__ int __syncthreads_and(int predicate);
__device__ int __syncthreads_or(int predicate);
__device__ void __threadfence();
__device__ void __threadfence_block();
__device__ void __threadfence_system();

__device__ long long clock64();
__device__ void __trap();
__device__ void __brkpt();
__device__ void __prof_trigger(int counter);
__device__ unsigned __pm0(), __pm1(), __pm2(), __pm3();
}

__device__ void __barrier_sync(unsigned barrier);
__device__ void __barrier_sync_count(unsigned barrier, unsigned threads);
__device__ int syncthreads_count(bool predicate);
__device__ bool syncthreads_and(bool predicate);
__device__ bool syncthreads_or(bool predicate);

#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 700
__device__ void __nanosleep(unsigned nanoseconds);
#endif

#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 900
__device__ void __threadfence_cluster();
__device__ void __cluster_barrier_arrive();
__device__ void __cluster_barrier_arrive_relaxed();
__device__ void __cluster_barrier_wait();
__device__ dim3 __clusterDim(), __clusterIdx(), __clusterGridDimInClusters(), __clusterRelativeBlockIdx();
__device__ unsigned __clusterDimIsSpecified(), __clusterRelativeBlockRank(), __clusterSizeInBlocks();
#endif
