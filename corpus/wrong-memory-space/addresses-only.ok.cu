// The host computes, prints and copies device addresses without reading through them.
#include <cstdio>
#include <cstring>
#include <vector>

struct Header { int count; float weights[4]; };

void prepare(int rows, int columns, float *result) {
    Header *d_header;
    float *d_cells;
    cudaMalloc(&d_header, sizeof(*d_header));
    cudaMalloc(&d_cells, sizeof(d_cells[0]) * rows * columns);
    cudaMemset(d_header->weights, 0, sizeof(d_header->weights));
    std::vector<float *> starts(rows);
    for (int r = 0; r < rows; ++r) starts[r] = &d_cells[(size_t)r * columns];
    for (int r = 0; r < rows; ++r) cudaMemset(starts[r], 0, columns * sizeof(float));
    float *alias;
    memcpy(&alias, &d_cells, sizeof(alias));
    float &first = *alias;
    printf("cells at %p\n", (void *)&first);
    cudaMemcpy(result, &first, sizeof(float), cudaMemcpyDeviceToHost);
    cudaFree(d_cells);
    cudaFree(d_header);
}
