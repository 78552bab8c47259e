// Copies into a field of a device struct and through the address of a symbol.
struct Table { float *rows; int count; };

__device__ float weights[16];

void attach(Table *d_table, const float *rows, int count) {
    float *d_rows;
    cudaMalloc(&d_rows, count * sizeof(float));
    cudaMemcpy(d_rows, rows, count * sizeof(float), cudaMemcpyHostToDevice);
    cudaMemcpy(&d_table->rows, &d_rows, sizeof(d_rows), cudaMemcpyHostToDevice);
    cudaMemcpy(&d_table->count, &count, sizeof(count), cudaMemcpyHostToDevice);
}

void setWeights(const float *d_source, float *echo) {
    void *address;
    cudaMemcpyToSymbol(weights, d_source, sizeof(weights), 0, cudaMemcpyDeviceToDevice);
    cudaGetSymbolAddress(&address, weights);
    cudaMemcpy(echo, address, sizeof(weights), cudaMemcpyDeviceToHost);
}
