// A copy constructor that makes a view, and one that makes a buffer of its own.
#include <cstdio>

struct Span {
    int *data;
    bool owner = true;
    explicit Span(int count) { cudaMalloc(&data, count * sizeof(int)); }
    Span(const Span &other) : data(other.data), owner(false) {}
    ~Span() { if (owner) cudaFree(data); }
};

struct Cell {
    int *data;
    Cell() { cudaMalloc(&data, sizeof(int)); }
    Cell(const Cell &) : Cell() {}
    ~Cell() { cudaFree(data); }
};

static bool differ(Span span, Cell cell) { return span.data != cell.data; }

int main() {
    int wrong = 0;
    {
        Span span(64);
        Cell cell;
        wrong += !differ(span, cell);
    }
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
