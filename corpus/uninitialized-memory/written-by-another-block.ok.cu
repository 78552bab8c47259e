// nvcc: -arch=sm_90
// Each block of a cluster fills the shared memory of the other, through the pointer that map_shared_rank gives.
#include <cooperative_groups.h>

namespace cg = cooperative_groups;

constexpr int n = 64;

__global__ void __cluster_dims__(2, 1, 1) exchange(int *values) {
    __shared__ int inbox[n];
    cg::cluster_group cluster = cg::this_cluster();
    int *theirs = cluster.map_shared_rank(inbox, cluster.block_rank() ^ 1);
    int i = blockIdx.x * n + threadIdx.x;
    cluster.sync();
    theirs[threadIdx.x] = values[i];
    cluster.sync();
    values[i] = inbox[threadIdx.x];
}

void exchangeHalves(int *d_values) { exchange<<<2, n>>>(d_values); }
