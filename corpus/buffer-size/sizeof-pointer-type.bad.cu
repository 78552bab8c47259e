// shows: wrong-result
// The size of a pointer in place of the element's, in a member function.
#include <cstdio>

struct Body {
    float x, y, z, mass;
};

struct Swarm {
    Body *bodies;
    int count;
    void fetch(Body *host) const {
        cudaMemcpy(host, bodies, count * sizeof(Body *), cudaMemcpyDeviceToHost); // expect: buffer-size
    }
};

__global__ void place(Body *bodies) { bodies[threadIdx.x] = Body{0, 0, 0, 5}; }

int main() {
    Body bodies[32] = {};
    Swarm swarm = {nullptr, 32};
    cudaMalloc(&swarm.bodies, swarm.count * sizeof(Body));
    place<<<1, 32>>>(swarm.bodies);
    swarm.fetch(bodies);
    cudaFree(swarm.bodies);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += bodies[i].mass != 5;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
