// shows: same-output
// A template helper with two instances drops the result of its copy, as the body of an if.
#include <cstdio>
#include <cstdlib>

#define CHECK(call) do { cudaError_t e_ = (call); if (e_ != cudaSuccess) { \
    printf("line %d: %s\n", __LINE__, cudaGetErrorString(e_)); exit(1); } } while (0)

template <typename T> void download(T *host, const T *device, int count) {
    if (count > 0) cudaMemcpy(host, device, count * sizeof(T), cudaMemcpyDeviceToHost); // expect: unchecked-call
}

template <typename T> T cleared() {
    T value = 1, *d_value;
    CHECK(cudaMalloc(&d_value, sizeof(T)));
    CHECK(cudaMemset(d_value, 0, sizeof(T)));
    download(&value, d_value, 1);
    CHECK(cudaFree(d_value));
    return value;
}

int main() {
    int wrong = cleared<int>() != 0 || cleared<double>() != 0;
    printf("%d wrong\n", wrong);
    return wrong != 0;
}
